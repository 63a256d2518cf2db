import { cleanup, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openBook, press, show } from './fixtures/open.js';
import { FERRY, untilChapter } from './fixtures/site.js';
import { Book, Library } from './index.ts';

function account(items = new Map()) {
  return {
    items,
    getItem: async (key) => items.get(key) ?? null,
    setItem: vi.fn(async (key, value) => void items.set(key, value)),
    removeItem: async (key) => void items.delete(key),
  };
}

test('a site’s storage keeps the bookmark for the book and the hub, and the device only its settings', async () => {
  const storage = account();
  await openBook('', { storage });
  await press('The Crossing', 'tab');
  await waitFor(() => expect(storage.items.get('reading_progress')).toContain('The Crossing'));
  await openBook('', { storage: account(storage.items) });
  await untilChapter('The Crossing');
  cleanup();
  show(<Library url={FERRY.replace(/books\/.*/, '')} storage={storage} />);
  await screen.findByRole('link', { name: /Continue Reading.*The Crossing/ });
  await press('Clear All');
  await waitFor(() => expect(storage.items.get('reading_progress')).toBe('{}'));
  expect(Object.keys(localStorage)).toEqual(['parlour:reader']);
});

test('a storage that cannot be read is not written to, and the book opens and says so', async () => {
  const storage = { ...account(), getItem: () => Promise.reject(new Error('down')) };
  show(<Book url={FERRY} storage={storage} />);
  await screen.findByText(/cannot be saved just now/, {}, { timeout: 4000 });
  await press('The Quay', 'tab');
  await untilChapter('The Quay');
  expect(storage.setItem).not.toHaveBeenCalled();
});

test('onProgress hears of reading, and not of a link', async () => {
  const onProgress = vi.fn();
  await openBook('#chapter=3', { onProgress });
  await untilChapter('The Crossing');
  expect(onProgress).not.toHaveBeenCalled();
  await press('The Quay', 'tab');
  expect(onProgress).toHaveBeenLastCalledWith({
    url: location.origin + FERRY,
    chapter: 1,
    chapters: 4,
    title: 'The Quay',
    at: 0,
    percent: 40,
  });
});

test('the slideshow holds the page still, and gives the host’s own style back', async () => {
  await openBook();
  const { style } = document.documentElement;
  style.overflow = 'clip';
  await press('Slideshow');
  expect(style.overflow).toBe('hidden');
  await press('Close');
  expect(style.overflow).toBe('clip');
});
