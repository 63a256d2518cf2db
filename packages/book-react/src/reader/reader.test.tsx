import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { openBook, press, reload, show } from '../fixtures/open.js';
import {
  bookmark,
  FERRY,
  goBack,
  LIBRARY,
  publish,
  scrollBy,
  serve,
  TITLES,
  topOf,
  untilChapter,
  untilDepth,
} from '../fixtures/site.js';
import { Book } from '../index.ts';

describe('turning', () => {
  test('by tab, list and both pairs of buttons, and Back retraces it', async () => {
    await openBook();
    const progress = screen.getByRole('progressbar');
    expect(progress).toHaveAttribute('aria-valuenow', '20');
    expect(screen.getByRole('button', { name: 'Previous chapter' })).toBeDisabled();
    await press('Next chapter');
    await userEvent.click(await screen.findByRole('button', { name: 'Next chapter The Crossing' }));
    expect(await screen.findByText('Line 3 of The Crossing.')).toBeVisible();
    expect([location.hash, document.title]).toEqual(['#chapter=3', 'The Crossing · The Ferry']);
    await press('Choose a chapter');
    await untilDepth(1);
    await userEvent.click(await screen.findByRole('button', { name: 'Contents' }));
    expect(progress).toHaveAttribute('aria-valuenow', '100');
    await press('The Far Shore', 'tab');
    for (const name of ['Contents', 'The Crossing', 'The Quay', 'Intro']) {
      await goBack();
      await untilChapter(name);
    }
  });

  test('back finds the place in the chapter', async () => {
    await openBook();
    await untilChapter('Intro');
    scrollBy(640);
    const top = topOf('Line 7 of Intro.');
    await userEvent.keyboard('{Tab}');
    await untilChapter('The Quay');
    await goBack();
    await untilChapter('Intro');
    expect(topOf('Line 7 of Intro.')).toBeCloseTo(top);
  });

  test('straight after closing a sheet is not undone by it', async () => {
    await openBook();
    await userEvent.keyboard('c');
    await screen.findByRole('dialog');
    await untilDepth(1);
    await userEvent.keyboard('{Escape}');
    await press('The Crossing', 'tab');
    await waitFor(() => expect(location.hash).toBe('#chapter=3'));
    await untilChapter('The Crossing');
    await goBack();
    await untilChapter('Intro');
  });
});

describe('Back closes', () => {
  test.each([
    ['c', 'Chapters'],
    ['/', 'Search this book'],
    ['?', 'Keyboard shortcuts'],
    ['o', 'Poem'],
    ['s', 'Slideshow'],
  ])('what %s opens, and stays in the chapter', async (key, name) => {
    await openBook();
    await userEvent.keyboard(`{Tab}${key}`);
    await screen.findByRole('dialog', { name });
    await untilDepth(1);
    await goBack();
    expect(screen.queryByRole('dialog')).toBeNull();
    await untilChapter('The Quay');
    await goBack();
    await untilChapter('Intro');
  });

  test('a Contents game', async () => {
    await openBook('#chapter=5');
    await userEvent.click(await screen.findByRole('button', { name: 'Anagrams' }));
    await screen.findByRole('region', { name: 'Anagrams' });
    await untilDepth(1);
    await goBack();
    expect(screen.getByRole('list', { name: 'Games' })).toBeVisible();
    expect(location.hash).toBe('#chapter=5');
  });
});

describe('a book that is rebuilt with a new first chapter while open', () => {
  test('keeps each title with its text, for Back too', async () => {
    await openBook();
    await userEvent.keyboard('{Tab}');
    await untilChapter('The Quay');
    publish(['Foreword', ...TITLES]);
    await userEvent.keyboard('{Tab}');
    expect(await screen.findByText('Line 1 of The Crossing.')).toBeVisible();
    await untilChapter('The Crossing');
    expect(screen.getAllByRole('tab')).toHaveLength(6);
    expect(bookmark()).toMatchObject({ index: 3, title: 'The Crossing' });
    await waitFor(() => expect(location.hash).toBe('#chapter=4'));
    await goBack();
    expect(await screen.findByText('Line 1 of The Quay.')).toBeVisible();
    await untilChapter('The Quay');
  });

  test('is reloaded in the same chapter', async () => {
    await openBook('#chapter=3');
    publish(['Foreword', ...TITLES]);
    await reload();
    await untilChapter('The Crossing');
  });

  test('is searched in its new edition', async () => {
    await openBook();
    await untilChapter('Intro');
    publish(['Foreword', ...TITLES]);
    await userEvent.keyboard('/');
    await userEvent.type(await screen.findByRole('searchbox'), 'walrus');
    await userEvent.click(await screen.findByRole('link', { name: /walrus/ }));
    await untilChapter('The Far Shore');
    expect(screen.getByText(/A walrus waved/)).toBeVisible();
  });
});

describe('what does not arrive', () => {
  test('says so, and can be tried again', async () => {
    serve(`${FERRY}chapter-3.html`, new TypeError('Failed to fetch'));
    await openBook('#chapter=3');
    expect(await screen.findByRole('alert')).toHaveTextContent('Check your connection');
    publish();
    await press('Try again');
    expect(await screen.findByText('Line 1 of The Crossing.')).toBeVisible();
  });

  test.each([
    [undefined, 'There is nothing at this address'],
    ['<html>', 'damaged'],
    [{ format: 2 }, 'newer version'],
  ])('is explained (%j)', async (content, words) => {
    serve(`${FERRY}book.json`, content);
    show(<Book url={FERRY} libraryUrl={LIBRARY} />);
    expect(await screen.findByRole('alert')).toHaveTextContent(words);
    expect(screen.getByRole('link', { name: 'Back to the library' })).toBeVisible();
  });
});

test('a note opens under its paragraph, and a link leads to another chapter', async () => {
  serve(
    `${FERRY}chapter-1.html`,
    `<p>Tides<sup><a href="#note-1" data-note="1">1</a></sup></p>
    <p><a href="#chapter=3">onward</a></p><aside data-note="1">Twice a day.</aside>`,
  );
  await openBook();
  const note = await screen.findByText('Twice a day.');
  expect(note).not.toBeVisible();
  await press('Note 1', 'link');
  expect(note).toBeVisible();
  expect(screen.getByText('Tides').nextElementSibling).toBe(note);
  await press('onward', 'link');
  await untilChapter('The Crossing');
});

test('the settings are kept, and the language changes at once', async () => {
  await openBook();
  await press('Reading settings');
  await userEvent.click(await screen.findByRole('radio', { name: 'Sepia' }));
  await press('Deutsch', 'radio');
  expect(screen.getByRole('dialog', { name: 'Leseeinstellungen' })).toBeVisible();
  await openBook();
  await press('Leseeinstellungen');
  expect(await screen.findByRole('radio', { name: 'Sepia' })).toBeChecked();
});
