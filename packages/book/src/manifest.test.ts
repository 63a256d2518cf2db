import { expect, test } from 'vitest';
import { authorOf, booksOn, booksTagged, tagsOn, trailTo } from './index.ts';

const book = (path, ...tags) => ({ type: 'book', path, meta: { tags } });
const shelf = (path, tags, ...children) => ({ type: 'dir', path, meta: { tags }, children });
const library = shelf(
  '',
  [],
  shelf(
    'Sea',
    ['Wet'],
    shelf('Sea/Tiefe Ö', [], book('Sea/Tiefe Ö/Eel', 'dark')),
    book('Sea/Gull'),
  ),
  shelf('Seaside', [], book('Seaside/Crab', 'wet', 'Funny')),
);
const paths = (nodes) => nodes.map(({ path }) => path);

test('books are listed in shelf order', () => {
  expect(paths(booksOn(library))).toEqual(['Sea/Tiefe Ö/Eel', 'Sea/Gull', 'Seaside/Crab']);
});

test.each([
  ['', ['']],
  ['Seaside', ['', 'Seaside']],
  ['Sea/Tiefe O\u0308/', ['', 'Sea', 'Sea/Tiefe Ö']],
  ['Sea/Gone', ['', 'Sea']],
  ['Sea/Gull', ['', 'Sea']],
])('the trail to "%s"', (path, trail) => expect(paths(trailTo(library, path))).toEqual(trail));

test('tags ignore case, pass down from shelves and narrow each other', () => {
  expect(tagsOn(library)).toEqual(['dark', 'Funny', 'Wet']);
  expect(booksTagged(library, ['WET'])).toHaveLength(3);
  expect(paths(booksTagged(library, ['wet', 'dark']))).toEqual(['Sea/Tiefe Ö/Eel']);
});

test('an unknown author is not shown', () => {
  expect([authorOf({ author: 'Unknown' }), authorOf({ author: 'Anon' })]).toEqual(['', 'Anon']);
});
