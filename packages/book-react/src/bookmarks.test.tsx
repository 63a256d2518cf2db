import { cleanup, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { openBook, press, reload, show } from './fixtures/open.js';
import { bookmark, FERRY, goBack, scrollBy, stored, topOf, untilChapter } from './fixtures/site.js';
import { Book } from './index.ts';

async function readTo(name) {
  await press(name, 'tab');
  await untilChapter(name);
}

describe('reading moves the bookmark', () => {
  test('when a chapter is turned, in the shape that the hub and older tools read', async () => {
    await openBook();
    await press('Next chapter');
    expect(stored('reading_progress')).toEqual({
      [`${FERRY}index.html`]: { index: 1, title: 'The Quay', ts: expect.any(Number) },
    });
  });

  test('down a chapter, and the book opens there again', async () => {
    await openBook();
    await readTo('The Crossing');
    scrollBy(730);
    const top = topOf('Line 7 of The Crossing.');
    await openBook();
    await untilChapter('The Crossing');
    expect(topOf('Line 7 of The Crossing.')).toBeCloseTo(top);
  });

  test('on from a link, but not for a nudge', async () => {
    await openBook('#chapter=3');
    await untilChapter('The Crossing');
    scrollBy(20);
    expect(bookmark()).toBeUndefined();
    scrollBy(100);
    expect(bookmark().title).toBe('The Crossing');
  });

  test('in a book that lies in someone else’s page', async () => {
    show(<Book url={FERRY} />);
    await screen.findByRole('tabpanel');
    const entries = history.length;
    await readTo('The Crossing');
    expect([bookmark().title, history.length, location.hash]).toEqual([
      'The Crossing',
      entries,
      '',
    ]);
  });
});

describe('the bookmark stays', () => {
  test('through Back', async () => {
    await openBook();
    await readTo('The Quay');
    await readTo('The Crossing');
    const before = bookmark();
    for (const name of ['The Quay', 'Intro']) {
      await goBack();
      await untilChapter(name);
    }
    cleanup();
    expect(bookmark()).toEqual(before);
  });

  test('when an old tab is reloaded', async () => {
    await openBook();
    await readTo('The Quay');
    const later = { index: 3, title: 'The Far Shore', ts: 5 };
    localStorage.reading_progress = JSON.stringify({ [`${FERRY}index.html`]: later });
    await reload();
    await untilChapter('The Quay');
    expect(bookmark()).toEqual(later);
  });

  test.each(['', '#chapter=2'])('gone, on coming back to "%s" after Clear All', async (hash) => {
    await openBook(hash);
    localStorage.clear();
    await reload();
    expect(bookmark()).toBeUndefined();
  });

  test('while a search hit is looked at, until the reader reads on from it', async () => {
    await openBook();
    await readTo('The Quay');
    await press('Search this book');
    await userEvent.type(await screen.findByRole('searchbox'), 'walrus');
    await userEvent.click(await screen.findByRole('link', { name: /walrus/ }));
    await untilChapter('The Far Shore');
    expect(topOf(/A walrus waved/)).toBeLessThan(innerHeight / 2);
    scrollBy(-300);
    scrollBy(500);
    expect(bookmark().title).toBe('The Quay');
    scrollBy(innerHeight);
    expect(bookmark().title).toBe('The Far Shore');
  });

  test('when the hub’s search leads to a hit', async () => {
    await openBook();
    await readTo('The Quay');
    await openBook('#chapter=4&at=4&find=walrus');
    await untilChapter('The Far Shore');
    scrollBy(100);
    expect(bookmark().title).toBe('The Quay');
  });

  test('while the slideshow runs through other chapters', async () => {
    await openBook();
    await press('Slideshow');
    await screen.findByRole('dialog');
    await userEvent.keyboard('{ArrowRight}');
    await untilChapter('The Far Shore');
    expect(bookmark().title).toBe('Intro');
  });
});

test('choosing a book restores an old bare bookmark, and leaves other entries alone', async () => {
  localStorage.reading_progress = JSON.stringify({ [FERRY]: 2, '/junk': { index: 'many' } });
  await openBook();
  await untilChapter('The Crossing');
  expect(stored('reading_progress')).toEqual({
    [`${FERRY}index.html`]: { index: 2, title: 'The Crossing', ts: expect.any(Number) },
    '/junk': { index: 'many' },
  });
});

test('damaged storage stops nothing, and is kept aside', async () => {
  for (const key of ['reading_progress', 'songVol', 'parlour:reader', 'parlour:places']) {
    localStorage[key] = '{"broken';
  }
  await openBook();
  await untilChapter('Intro');
  const aside = Object.keys(localStorage).find((key) => key.startsWith('reading_progress:unread'));
  expect(localStorage[aside]).toBe('{"broken');
});
