import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { booksOn } from '@parlour/book';
import { selectAll } from 'hast-util-select';
import { expect, test } from 'vitest';
import { buildBook, makeLibrary, parse } from '../../fixtures/library.js';

const CASES = path.join(import.meta.dirname, '../../fixtures/books');
const SAMPLES = path.join(import.meta.dirname, '../../../../../apps/reader/sample/books');
const APART = /^(p|h\d|br|li|td|th|aside|div|pre|summary|figcaption)$/;

function textOf(node) {
  const text = node.value ?? node.children.map(textOf).join('');
  return APART.test(node.tagName) ? ` ${text} ` : text;
}

/** A chapter's words, with those that are emphasised, cited, listed or in a table, and its pictures. */
function contentOf(html) {
  const tree = parse(html);
  const tidy = (node) => textOf(node).replace(/\s+/g, ' ').trim();
  const parts = ['em', 'strong', 'aside', 'li', 'td, th', 'blockquote', 'h3'];
  return {
    text: tidy(tree),
    ...Object.fromEntries(parts.map((part) => [part, selectAll(part, tree).map(tidy)])),
    pictures: selectAll('img', tree).map(({ properties }) => properties.alt),
  };
}

/** Builds a library, and then each of its books again from that book's EPUB. */
async function expectRoundTrip(books) {
  const site = makeLibrary();
  await site.build({ books });
  const shelved = booksOn(site.json('books/manifest.json'));
  expect(shelved.length).toBeGreaterThan(0);
  for (const { path: place } of shelved) {
    const book = site.json(`books/${place}/book.json`);
    const epub = readFileSync(path.join(site.out, 'books', place, decodeURIComponent(book.epub)));
    const again = await buildBook({ 'a.epub': epub, 'meta.json': { epub: false } });
    const about = ({ title, author, lang, chapters }) => [
      title,
      author,
      lang,
      chapters.map((each) => [each.title, each.depth]),
    ];
    expect(about(again.book)).toEqual(about(book));
    expect(again.html.map(contentOf), place).toEqual(
      book.chapters.map(({ href }) => contentOf(site.read(`books/${place}/${href}`))),
    );
    expect(again.warnings.filter((line) => !line.includes('no headings'))).toEqual([]);
  }
}

test.each(readdirSync(CASES).filter((name) => /^\d/.test(name)))(
  '%s comes back from its EPUB',
  (name) => expectRoundTrip(path.join(CASES, name)),
);

// No game is known to this build, so no line stands in for one.
test('each sample book comes back from its EPUB', { timeout: 300_000 }, () =>
  expectRoundTrip(SAMPLES),
);
