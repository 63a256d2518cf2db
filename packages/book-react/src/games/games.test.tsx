import { fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { openBook, press } from '../fixtures/open.js';
import { FERRY, serve } from '../fixtures/site.js';
import { withBookDeck } from './book-deck.ts';

const SLOW = { timeout: 10_000 };

function place(id, name, config = {}) {
  const slot = Object.assign(document.createElement('div'), { className: 'parlour-book-game' });
  Object.assign(slot.dataset, { embed: id, name, config: JSON.stringify(config), save: id });
  serve(`${FERRY}chapter-1.html`, `<p>Before.</p>${slot.outerHTML}`);
}

test('a Contents game lies in the text, and takes no focus', async () => {
  place('anagrams', 'Anagrams');
  await openBook();
  const game = await screen.findByRole('region', { name: 'Anagrams' }, SLOW);
  await within(game).findByRole('textbox', {}, SLOW);
  expect(screen.getByRole('tabpanel')).toHaveFocus();
});

test('a game that the book has too little for says so', async () => {
  place('order-images', 'Order Images');
  await openBook();
  await screen.findByText(/too few words or pictures/, {}, SLOW);
});

test('a fight with a named enemy opens from the text, and closes back to it', async () => {
  const stats = { name: 'Newt', magicType: 'Earth', physicality: 'Light' };
  place('fight', 'Newt', { id: 'Newt', stats });
  await openBook();
  await userEvent.click(await screen.findByRole('button', { name: 'Fight Newt' }, SLOW));
  await userEvent.click(await screen.findByRole('button', { name: /^Quit/ }, SLOW));
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('an author’s own game has a title and a way back, and only it can report a win', async () => {
  const href = 'contents/goose/goose.html';
  const book = await (await fetch(`${location.origin}${FERRY}book.json`)).json();
  serve(`${FERRY}book.json`, { ...book, contents: [{ name: 'Goose', href }] });
  place('own-game', 'Goose', { href });
  await openBook();
  await userEvent.click(await screen.findByRole('button', { name: 'Play Goose' }, SLOW));
  const game = await screen.findByRole('dialog', { name: 'Goose' });
  const report = (source) =>
    fireEvent(window, new MessageEvent('message', { source, data: { type: 'parlour-win' } }));
  report(window);
  expect(within(game).getByRole('status')).toBeEmptyDOMElement();
  report(game.querySelector('iframe').contentWindow);
  expect(within(game).getByRole('status')).toHaveTextContent('You won!');
  await press('Back to the book');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('Pairs is dealt each picture once, and no more pairs than the book has', () => {
  const pictures = ['a', 'b', 'a'].map((src) => ({ src, alt: src === 'a' ? 'A boat' : '' }));
  const deal = (deck) =>
    withBookDeck({ deck, pairs: 8 }, { words: { sea: 9 }, pictures }, (n) => `No. ${n}`);
  const [boat, other] = [
    { image: 'a', alt: 'A boat' },
    { image: 'b', alt: 'No. 2' },
  ];
  expect(deal('pictures')).toEqual({
    deck: 'own',
    pairs: 2,
    cards: [
      [boat, boat],
      [other, other],
    ],
  });
  expect(deal('words')).toBeNull();
});
