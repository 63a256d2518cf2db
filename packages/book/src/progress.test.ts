import fc from 'fast-check';
import { expect, test } from 'vitest';
import book from './fixtures/book-v1.json';
import library from './fixtures/manifest-v1.json';
import saved from './fixtures/reading-progress-v1.json';
import {
  bookmarkAt,
  booksBegun,
  parseProgress,
  parseVolume,
  tabOf,
  withBookmark,
} from './index.ts';

const mark = (index, title = '', ts = 0) => ({ index, title, ts });

test.each(['/', '/index.html', '/library/'])(
  'the Python tool’s bookmarks open in a hub at %s',
  (base) => {
    const begun = booksBegun(parseProgress(saved).value, library, base);
    expect(begun.map((each) => [each.book.meta.title, each.bookmark])).toEqual([
      ['Red and Blue', mark(1, 'Signals', 1713680000000)],
      ['Bienen & Wespen', mark(1)],
    ]);
  },
);

test.each(['/books/B%C3%A4r%20100%25', '/books/Ba%CC%88r%20100%/', '/books/Bär 100%/index.html'])(
  '%s is the same book under any spelling',
  (pathname) => {
    const page = '/books/B%C3%A4r%20100%25/index.html';
    expect(bookmarkAt({ [pathname]: 2 }, page)).toEqual(mark(2));
    expect(withBookmark({ [pathname]: 2, other: 'kept' }, page, mark(3))).toEqual({
      other: 'kept',
      [page]: mark(3),
    });
  },
);

test('a library’s own bookmark outranks a newer one from another base', () => {
  const progress = { '/a/books/x/': mark(1, '', 1), '/b/books/x/': mark(2, '', 9) };
  expect(bookmarkAt(progress, '/a/books/x/').index).toBe(1);
  expect(bookmarkAt(progress, '/a/books/ax/')).toBe(null);
});

test.each([
  [null, 0],
  [mark(1), 1],
  [mark(2, 'Contents'), 2],
  [mark(9), 0],
  [mark(0, '\u00a0Signals\n'), 1],
])('the bookmark %j opens tab %i', (bookmark, tab) => expect(tabOf(book, bookmark)).toBe(tab));

test('of repeated titles, the nearest is opened', () => {
  const chapters = ['Night', 'Day', 'Day', 'Night'].map((title) => ({ title }));
  expect(tabOf({ chapters }, mark(2, 'Night'))).toBe(3);
});

test('whatever is stored, a tab of the book opens', () => {
  const stored = fc.oneof(
    fc.jsonValue(),
    fc.record({ index: fc.oneof(fc.double(), fc.integer()), title: fc.jsonValue() }),
  );
  fc.assert(
    fc.property(stored, (value) => {
      expect([0, 1, 2]).toContain(tabOf(book, bookmarkAt({ '/x/': value }, '/x/')));
    }),
  );
  expect([null, [], 3].map((json) => parseProgress(json).ok)).toEqual([false, false, false]);
});

test('the volume is restored, or is 0.8', () => {
  expect(['0', '0.35', '1'].map(parseVolume)).toEqual([0, 0.35, 1]);
  expect(new Set([null, '', ' ', 'loud', '-1', '2'].map(parseVolume))).toEqual(new Set([0.8]));
});
