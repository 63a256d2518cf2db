import fc from 'fast-check';
import { expect, test } from 'vitest';
import book from './fixtures/book-v1.json';
import manifest from './fixtures/manifest-v1.json';
import text from './fixtures/search-v1.json';
import { encodePath, parseBook, parseManifest, percentRead, tabCount } from './index.ts';
import { parseBookText } from './search.ts';

test.each([
  ['book.json', parseBook, book],
  ['manifest.json', parseManifest, manifest],
  ['search.json', parseBookText, text],
])('%s: format 1 is read, a newer one is told from a corrupt one', (_, parse, json) => {
  expect({ format: 1, ...parse({ ...json, added: true }).value }).toEqual(json);
  expect(parse({ ...json, format: 2 }).reason).toBe('book-newer');
  fc.assert(fc.property(fc.jsonValue(), (junk) => parse(junk).reason === 'book-corrupt'));
});

test.each(['https://a.example/x', '//a.example', '/x', '../x', 'javascript:x', ' x', 'x\\y'])(
  'a book may not name %s',
  (href) => {
    expect(parseBook({ ...book, poem: href }).ok).toBe(false);
    expect(parseBook({ ...book, contents: [{ name: 'x', href }] }).ok).toBe(false);
  },
);

test('a book needs a chapter, and one for each picture', () => {
  expect(parseBook({ ...book, chapters: [], pictures: [] }).ok).toBe(false);
  expect(parseBook({ ...book, chapters: book.chapters.slice(1) }).ok).toBe(false);
});

test('Contents counts towards the progress bar', () => {
  expect(tabCount(book)).toBe(3);
  expect([0, 1, 2].map((tab) => Math.round(percentRead(book, tab)))).toEqual([33, 67, 100]);
});

test('a path is escaped part by part', () => {
  expect(encodePath('Bär/No #1 100%?')).toBe('B%C3%A4r/No%20%231%20100%25%3F');
});
