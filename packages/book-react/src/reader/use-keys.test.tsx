import { magicCombat } from '@parlour/magic-combat';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { openBook, press, show } from '../fixtures/open.js';
import { FERRY, LIBRARY, scrollBy, serve, untilChapter } from '../fixtures/site.js';
import { Book } from '../index.ts';

test('Tab turns chapters from the text, and Escape hands it back to the controls', async () => {
  await openBook('', { libraryUrl: LIBRARY });
  await userEvent.keyboard('{Tab}{Tab}{Shift>}{Tab}{/Shift}');
  await untilChapter('The Quay');
  await userEvent.keyboard('{Escape}');
  expect(screen.getByRole('link', { name: 'Back to the library' })).toHaveFocus();
  await userEvent.keyboard('{Tab}');
  expect(screen.getByRole('button', { name: 'Choose a chapter' })).toHaveFocus();
});

test('the chapter list is worked by keys, and its own key closes it', async () => {
  await openBook();
  await userEvent.keyboard('c');
  await screen.findByRole('dialog', { name: 'Chapters' });
  await userEvent.keyboard('{ArrowDown}{ArrowDown}{Enter}');
  await untilChapter('The Crossing');
  expect(screen.getByRole('tabpanel')).toHaveFocus();
  await userEvent.keyboard('c');
  await screen.findByRole('dialog');
  await userEvent.keyboard('c{Control>}c{/Control}');
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('the shortcuts can be turned off for good', async () => {
  await openBook();
  await userEvent.keyboard('?');
  await userEvent.click(await screen.findByRole('switch', { name: 'Use shortcuts' }));
  await openBook();
  await userEvent.keyboard('soc{Tab}');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(screen.getByRole('tabpanel')).not.toHaveFocus();
  await untilChapter('Intro');
});

test('a book in someone else’s page hears keys only while it has focus', async () => {
  show(<Book url={FERRY} />);
  const text = await screen.findByText('Line 1 of Intro.');
  await userEvent.keyboard('c');
  expect(screen.queryByRole('dialog')).toBeNull();
  await userEvent.click(text);
  await userEvent.keyboard('c');
  expect(await screen.findByRole('dialog', { name: 'Chapters' })).toBeVisible();
});

test('after a click on Next, Tab still turns', async () => {
  await openBook();
  await press('Next chapter');
  await untilChapter('The Quay');
  await userEvent.keyboard('{Tab}');
  await untilChapter('The Crossing');
});

describe('a game in a chapter', () => {
  const text = { name: 'Tapping', description: '', chips: [] };
  const entry = {
    id: 'tapping',
    manifest: { text: { en: text, de: text }, Icon: () => null, colours: {} },
    load: async () => ({
      game: magicCombat,
      startsAtOnce: true,
      Setup: () => null,
      Play: () => <button>Tap</button>,
      useText: () => ({ reason: () => undefined }),
    }),
  };

  async function clickGame() {
    serve(`${FERRY}chapter-1.html`, '<div data-embed="tapping" data-save="a"></div><p>After.</p>');
    await openBook('', { games: [entry] });
    await userEvent.click(await screen.findByRole('button', { name: 'Tap' }));
  }

  test('has the keys to itself', async () => {
    await clickGame();
    await userEvent.keyboard('cs');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test.each([
    ['Escape', () => userEvent.keyboard('{Escape}')],
    ['scrolling past it', () => scrollBy(600)],
    ['a click on its name', () => userEvent.click(screen.getByText('Tapping'))],
  ])('gives them back on %s', async (_, leave) => {
    await clickGame();
    await leave();
    await userEvent.keyboard('{Tab}');
    await untilChapter('The Quay');
  });

  test('that the site lacks is named', async () => {
    serve(`${FERRY}chapter-1.html`, '<div data-embed="chess"></div>');
    await openBook();
    expect(await screen.findByRole('alert')).toHaveTextContent('does not offer the game “chess”');
  });
});
