import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { BookGames } from './index.ts';

const nothing = { language: 'en', words: {}, paragraphs: [], pictures: [] };
const PARAGRAPH =
  'The keeper climbed every stair each evening, trimmed both wicks, polished the brass and wrote down nothing whatever.';
const pictures = ['dawn', 'noon', 'dusk'].map((alt) => ({ src: alt, alt, width: 4, height: 3 }));

const button = (name) => screen.getByRole('button', { name });
const press = (name) => userEvent.click(button(name));
const status = () => screen.getByRole('status');
const wait = (ms) => act(() => vi.advanceTimersByTime(ms));

const show = (material, props) =>
  render(<BookGames material={{ ...nothing, ...material }} seed="a" {...props} />, {
    wrapper: StrictMode,
  });

async function play(name, material) {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  show(material);
  await press(name);
  await screen.findByRole('status');
}

afterEach(() => vi.useRealTimers());

test('the list has the games that a book allows, then the author’s own', () => {
  show(
    { words: { constructor: 9, straße: 7, tide: 5 } },
    { ownGames: [{ name: '<Quiz>', href: 'contents/quiz/quiz.html' }], locale: 'de' },
  );
  const names = screen.getAllByRole('heading').map(({ textContent }) => textContent);
  expect(names).toEqual(['Wortwolke', 'Anagramme', '<Quiz>']);
  expect(screen.getByRole('link')).toHaveAttribute('href', 'contents/quiz/quiz.html');
});

test('a book with nothing to play says so, on a server too', () => {
  document.body.innerHTML = renderToString(<BookGames material={nothing} />);
  expect(screen.getByText(/just for reading/)).toBeVisible();
  document.body.replaceChildren();
});

test('Escape leaves a game, and its tile has the focus', async () => {
  await play('Order Images', { pictures });
  await userEvent.keyboard('{Escape}');
  expect(button('Order Images')).toHaveFocus();
});

test('the second half of a double tap does not land on the next screen', async () => {
  await play('Order Images', { pictures });
  const tap = (name) => fireEvent.click(button(name), { clientX: 300, clientY: 80 });
  const timeStamp = vi.spyOn(Event.prototype, 'timeStamp', 'get').mockReturnValue(1000);
  tap('All games');
  tap('Memory Images');
  expect(screen.getByRole('list', { name: 'Games' })).toBeVisible();
  timeStamp.mockReturnValue(1500);
  tap('Memory Images');
  expect(screen.getByRole('region', { name: 'Memory Images' })).toBeVisible();
  timeStamp.mockRestore();
});

test('the Word Cloud writes names as the book does, and names a plural in the count', async () => {
  await play('Word Cloud', {
    words: { ship: 3, agnes: 2, sea: 1 },
    paragraphs: ['A ship passed Agnes at sea.', 'Two ships, then three ships, passed Agnes.'],
  });
  const words = within(await screen.findByRole('list', { name: 'Words' })).getAllByRole('listitem');
  expect(words.map(({ textContent }) => textContent)).toEqual([
    'ship, ships 3',
    'Agnes 2',
    'sea 1',
  ]);
});

test('an anagram is marked as it is typed, and the next one follows', async () => {
  await play('Anagrams', { language: 'de', words: { wolke: 5 }, paragraphs: ['Eine Wolke.'] });
  const answer = screen.getByRole('textbox', { name: 'Your answer' });
  await userEvent.type(answer, 'x');
  expect(answer).toBeInvalid();
  await press('Clear');
  await userEvent.type(answer, 'wol');
  expect(status()).toHaveTextContent('Right so far');
  await press('k');
  await press('e');
  expect(status()).toHaveTextContent('Right! The word is “Wolke”.');
  await wait(1500);
  expect(answer).toHaveValue('');
});

test('gaps keep what is typed while the solution shows, and Enter goes on', async () => {
  await play('Fill the Gaps', { paragraphs: [PARAGRAPH] });
  await userEvent.type(screen.getAllByRole('textbox')[0], 'zz');
  await press('Show solution');
  const answers = screen.getAllByRole('mark').map(({ textContent }) => textContent);
  await press('Hide solution');
  const [first] = screen.getAllByRole('textbox');
  expect(first).toHaveValue('zz');
  await userEvent.clear(first);
  await userEvent.keyboard(answers.join('{Enter}').toUpperCase().replaceAll('ENTER', 'Enter'));
  expect(status()).toHaveTextContent('Every gap is filled.');
});

test('a mismatch turns back, and every pair is found', async () => {
  await play('Memory Images', { pictures });
  const cards = within(screen.getByRole('group', { name: 'Cards' })).getAllByRole('button');
  const seen = [];
  for (const card of cards) {
    await waitFor(() => expect(card).toHaveAttribute('aria-disabled', 'false'));
    await userEvent.click(card);
    seen.push(/picture (\w)/.exec(card.getAttribute('aria-label'))[1]);
    await wait(1000);
  }
  expect(screen.getAllByRole('button', { name: /face down/ }).length).toBeGreaterThan(0);
  for (const letter of new Set(seen)) {
    await userEvent.click(cards[seen.indexOf(letter)]);
    await userEvent.click(cards[seen.lastIndexOf(letter)]);
  }
  expect(status()).toHaveTextContent('You found all 3 pairs!');
});

test('one picture out of order ends the try, and the right order wins', async () => {
  await play('Order Images', { pictures });
  await press(/dusk$/);
  expect(status()).toHaveTextContent('Not yet');
  await press('Try again');
  for (const { alt } of pictures) {
    await userEvent.keyboard(button(new RegExp(`${alt}$`)).getAttribute('aria-keyshortcuts'));
  }
  expect(button(/3rd: dusk$/)).toBeVisible();
  expect(status()).toHaveTextContent('That is just how the story goes!');
});
