import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { press, show } from '../fixtures/open.js';
import {
  FERRY,
  goBack,
  LIBRARY,
  serve,
  stored,
  untilChapter,
  untilDepth,
} from '../fixtures/site.js';
import { Library } from '../index.ts';

const titles = () => screen.getAllByRole('heading', { level: 2 }).map((each) => each.textContent);
const featured = () => screen.queryByRole('region', { name: 'Continue Reading' });
const PROGRESS = {
  [FERRY]: { index: 2, title: 'The Crossing', ts: 5 },
  '/library/books/Wolke/index.html': 0,
  '/library/books/Gone/index.html': { index: 1, title: 'One', ts: 9 },
};

async function openHub(search = '', props = {}) {
  history.pushState(null, '', LIBRARY + search);
  show(<Library url={LIBRARY} ownsPage {...props} />);
  return screen.findByRole('searchbox', { name: 'Search the library' });
}

test('a shelf has an address and breadcrumbs, and Back leaves it', async () => {
  await openHub();
  expect(titles()).toEqual(['Salty Stories', 'Fundsache Wölkchen']);
  await press('Salty Stories', 'link');
  expect([titles(), location.search]).toEqual([['The Ferry'], '?path=Sea']);
  expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Salty Stories');
  await goBack();
  expect(titles()).toHaveLength(2);
});

test('tags narrow the books of every shelf, and stay in the address', async () => {
  await openHub('?tag=Bedtime');
  expect(titles()).toEqual(['The Ferry', 'Fundsache Wölkchen']);
  await press('Boats');
  expect([titles(), location.search]).toEqual([['The Ferry'], '?tag=Bedtime&tag=Boats']);
});

test('the newest bookmark in this library is featured, even on a page that Back restores', async () => {
  await openHub();
  expect(featured()).toBeNull();
  localStorage.reading_progress = JSON.stringify(PROGRESS);
  fireEvent(window, new Event('pageshow'));
  await waitFor(() => expect(featured()).toHaveTextContent('The Ferry The Crossing'));
});

test('Clear All can be undone, though not by the second half of a double tap', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  localStorage.reading_progress = JSON.stringify(PROGRESS);
  await openHub();
  await press('Clear All');
  await press('Undo');
  expect([featured(), stored('reading_progress')]).toEqual([null, null]);
  await act(() => vi.advanceTimersByTime(1000));
  await press('Undo');
  expect(featured()).toHaveTextContent('The Crossing');
  expect(stored('reading_progress')).toEqual(PROGRESS);
});

test('Back closes the settings', async () => {
  await openHub('?path=Sea');
  await press('Settings');
  await screen.findByRole('dialog');
  await untilDepth(1);
  await goBack();
  expect([screen.queryByRole('dialog'), titles()]).toEqual([null, ['The Ferry']]);
});

describe('a search', () => {
  async function search(query, outcome) {
    await userEvent.type(await openHub(), query);
    await screen.findByText(outcome);
    return screen.queryAllByRole('region').map((found) => found.getAttribute('aria-label'));
  }

  test('finds a shelf by its name, and opens it', async () => {
    expect(await search('salty', '1 shelf')).toEqual(['Salty Stories']);
    await press(/^Salty Stories/, 'link');
    expect(titles()).toEqual(['The Ferry']);
  });

  test.each(['woelkchen', 'wolkchen', 'WÖLK'])('for "%s" finds Wölkchen', async (query) => {
    expect(await search(query, '1 book')).toEqual(['Fundsache Wölkchen']);
  });

  test('links to the passage', async () => {
    await search('walrus ferry', '1 book');
    expect(screen.getByRole('link', { name: /A walrus/ }).hash).toBe(
      '#chapter=4&at=4&find=walrus%20ferry',
    );
  });

  test('names a book whose text did not arrive', async () => {
    serve(`${FERRY}search.json`, undefined);
    expect(await search('<b>zebra', 'Nothing matches “<b>zebra”.')).toEqual([]);
    expect(screen.getByText(/“The Ferry” could not be loaded/)).toBeVisible();
  });
});

test.each([
  ['?path=Nowhere', {}, 'That page is not in this library'],
  ['', { isOffline: true }, 'You are offline'],
  ['', { saving: { 'Sea/Ferry': 0.4 } }, 'Saving “The Ferry” to this device: 40%'],
  ['', { saving: { 'Sea/Ferry': 'failed' } }, '“The Ferry” is not saved for offline reading'],
])('the hub has news above the shelves (%s %j)', async (search, props, words) => {
  await openHub(search, props);
  expect(screen.getByRole('main')).toHaveTextContent(words);
});

test('in someone else’s page a book opens in place, and the address is left alone', async () => {
  const before = [history.length, location.href];
  show(<Library url={LIBRARY} />);
  await userEvent.click(await screen.findByRole('link', { name: 'Salty Stories' }));
  await press('The Ferry', 'link');
  await untilChapter('Intro');
  await userEvent.keyboard('{Tab}c');
  await screen.findByRole('dialog');
  await userEvent.keyboard('{Escape}');
  await press('Back to the library', 'link');
  expect(featured()).toHaveTextContent('The Quay');
  expect([history.length, location.href]).toEqual(before);
});
