import { readFileSync } from 'node:fs';
import path from 'node:path';
import { booksOn, encodePath, type Book, type Shelf, type ShelvedBook } from '@parlour/book';
import { digest, digestOf } from '../cache/digest.ts';
import { Fault } from '../fault.ts';
import type { BuildRecord } from '../cache/build-record.ts';
import type { Output } from '../cache/output.ts';
import { filesUnder } from '../sources/source-file.ts';

const escape = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

interface Page {
  /** The way from the page to the site's root, ending in a slash. */
  root: string;
  title: string;
  description: string;
  lang: string | undefined;
  /** What shows until the script has run. */
  body: string;
  data: object;
}

function fill(template: string, { root, title, description, lang, body, data }: Page): string {
  const json = JSON.stringify({ root, ...data }).replaceAll('<', '\\u003c');
  const described = description && `<meta name="description" content="${escape(description)}">`;
  const parts: Record<string, string> = {
    '<html': `<html lang="${escape(lang ?? 'en')}">`,
    '<titl': `<title>${escape(title)}</title>${described}`,
    '<div ': `<div id="root">${body}</div><script type="application/json" id="parlour-page">${json}</script>`,
  };
  // In one pass, so that an author's words are never taken for a part of the template.
  return template.replace(
    /<html[^>]*>|<title>.*?<\/title>|<div id="root"><\/div>|\b(src|href)="\.\//g,
    (found, name) => (name ? `${name}="${escape(root)}` : (parts[found.slice(0, 5)] ?? found)),
  );
}

function bookPage({ path: place, meta }: ShelvedBook, site: Output): Page {
  const book: Book = JSON.parse(site.read(`books/${place}/book.json`));
  const { title = '', href = '' } = book.chapters[0] ?? {};
  const text = site.read(`books/${place}/${href}`);
  return {
    root: '../'.repeat(place.split('/').length + 1),
    title: book.title,
    description: meta.blurb,
    lang: book.lang,
    body: `<main class="parlour parlour-book" data-waiting><h1 class="parlour-book-name">${escape(book.title)}</h1><article class="parlour-book-page"><h2 class="parlour-book-heading">${escape(title)}</h2><div class="parlour-book-text">${text}</div></article></main>`,
    data: { book, shelf: place.replace(/\/?[^/]+$/, '') },
  };
}

function hubPage(library: Shelf, root: string): Page {
  const links = booksOn(library).map(
    ({ path: place, meta }) =>
      `<li><a href="${escape(root)}books/${encodePath(place)}/index.html">${escape(meta.title)}</a></li>`,
  );
  return {
    root,
    title: library.meta.title || 'Library',
    description: library.meta.blurb,
    lang: /^[a-z]{2,3}(-\w+)*$/i.exec(library.meta.lang ?? '')?.[0],
    body: `<noscript><ul>${links.join('')}</ul></noscript>`,
    data: {},
  };
}

/** Copies the built reader, and writes the hub and each book's page from its `index.html`. */
export async function writePages(
  reader: string,
  base: string | undefined,
  library: Shelf,
  books: BuildRecord['books'],
  site: Output,
  toolKey: string,
): Promise<void> {
  const template = readFileSync(path.join(reader, 'index.html'), 'utf8');
  if (!template.includes('<div id="root"></div>')) {
    throw new Fault(reader, 'The reader’s index.html must hold <div id="root"></div>.');
  }
  for (const { name, location } of filesUnder(reader, reader, () => {})) {
    if (name !== 'index.html') {
      const content = readFileSync(location);
      await site.put(name, digest(content), async () => content);
    }
  }
  await site.write('index.html', fill(template, hubPage(library, './')));
  if (base) {
    // A host shows this page at any address, where a relative one would lead astray.
    await site.write(
      '404.html',
      fill(template, { ...hubPage(library, base), data: { isLost: true } }),
    );
  }
  for (const { node, version } of books.values()) {
    const stamp = digestOf(toolKey, template, version, node);
    await site.put(`books/${node.path}/index.html`, stamp, async () =>
      fill(template, bookPage(node, site)),
    );
  }
}
