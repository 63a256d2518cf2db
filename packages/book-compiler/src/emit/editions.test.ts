import * as fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { select, selectAll } from 'hast-util-select';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { checksEpubs, epubcheck } from '../../../../tooling/programs/epubcheck.js';
import { buildBook, makeLibrary, parse, said } from '../fixtures/library.js';
import { cite, doc, h1, link, list, p, span, table } from '../fixtures/manuscript.js';
import { pageNames } from './file-names.ts';

const URL = 'https://example.org/library';
const games = [{ id: 'dice', version: 1, parseConfig: () => ({ ok: true, value: {} }) }];
const picture = await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();

/** A little of everything, and of what XML would choke on. */
const TALE = {
  'meta.json': {
    title: 'Tom & <Jerry> "too"',
    author: 'A. N. Other',
    blurb: 'A "blurb" <b>',
    accent: 'gold',
    tags: ['cats'],
  },
  'images/a.png': picture,
  'rain.mp3': 'sound',
  'Story.html': doc(
    p('Before', cite(1)) +
      h1('One &amp; only') +
      p(
        link('onward', '#deep'),
        link('away', 'https://example.org/a b|c#d#e'),
        link('sideways', '../Other/index.html'),
      ) +
      p(
        '<img src="images/a.png" alt="A &lt;teal&gt; box">',
        span('red&#1;', 'color:#ff0000'),
        cite(1),
        cite(1),
      ) +
      p('[[game: dice]]') +
      p('<audio src="rain.mp3"></audio>') +
      list('ul', 'lst-kix_a-1 start', ['Deep first']) +
      table(['a', 'b']) +
      h1('Chapter 1') +
      p('First.') +
      '<h3 id="deep">Deep</h3><hr>' +
      `<div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a> A note.</p></div>`,
  ),
};

const epubOf = ({ book, bytes }) =>
  Object.fromEntries(
    Object.entries(unzipSync(bytes(book.epub))).map(([name, content]) => [
      name,
      strFromU8(content),
    ]),
  );

test('pages are named by title, and never alike', () => {
  expect(
    pageNames(['Ships: None', 'A', 'a 2', 'A', '?', 'Wölkchen’s ../Reise', 'x'.repeat(300)]),
  ).toEqual(
    ['ships-none', 'a', 'a-2', 'a-3', 'chapter', 'wölkchens-reise', 'x'.repeat(48)].map(
      (name) => `read-${name}.html`,
    ),
  );
});

describe('the site', () => {
  test('has a page for each chapter, whose every link names a file that exists', async () => {
    const { book, read, library } = await buildBook(TALE, { games });
    for (const name of ['index.html', book.print, ...book.chapters.map(({ page }) => page)]) {
      const hrefs = selectAll('a[href]', parse(read(name))).map(
        ({ properties }) => properties.href,
      );
      for (const href of hrefs.filter((each) => !/^(https|#|\.\.\/Other)/.test(each))) {
        expect(
          fs.statSync(path.join(library.out, 'books/tale', href.replace(/#.*/, ''))).isFile(),
          href,
        ).toBe(true);
      }
    }
    const [, one, two] = book.chapters.map(({ page }) => parse(read(page)));
    expect(select('a[data-address]', one).properties.href).toBe(
      'read-chapter-1.html#chapter=3&at=1',
    );
    expect(select('h3', two).properties.id).toBe('chapter=3&at=1');
    expect(select('[data-embed] > p', one).children[0].value).toMatch(
      /A game is played here.*Dice/,
    );
  });

  test('gives previews always, and canonical links and a sitemap with an address', async () => {
    const { library, read } = await buildBook(TALE, { games });
    const tag = (name) =>
      select(`meta[property="og:${name}"]`, parse(read('read-chapter-1.html')))?.properties.content;
    expect([tag('title'), tag('description'), tag('url'), library.has('sitemap.xml')]).toEqual([
      'Chapter 1 · Tom & <Jerry> "too"',
      'A "blurb" <b>',
      undefined,
      false,
    ]);
    await library.build({ games, url: URL });
    expect(tag('image')).toBe(`${URL}/books/tale/cover.jpg`);
    expect(read('read-chapter-1.html')).toContain(
      `<link rel="canonical" href="${URL}/books/tale/read-chapter-1.html">`,
    );
    expect(library.read('sitemap.xml').match(/(?<=<loc>).*?(?=<)/g)).toEqual(
      [
        'index',
        ...['index', 'read-intro', 'read-one-only', 'read-chapter-1'].map(
          (name) => `books/tale/${name}`,
        ),
      ].map((name) => `${URL}/${name}.html`),
    );
    expect((await library.build({ url: 'example.org' })).error.text).toContain('--url takes');
  });

  test('closes a book with the one that is now next on its shelf', async () => {
    const library = makeLibrary({ 'A/a.html': '<p>a</p>', 'C/c.html': '<p>c</p>' });
    await library.build();
    library.write({ 'B/b.html': '<p>b</p>' });
    await library.build();
    expect(library.read('books/A/index.html')).toContain('books/B/index.html');
  });
});

describe('an author’s look', () => {
  test('comes from the book, or else from the library, in legible shades', async () => {
    const library = makeLibrary({
      'meta.json': { accent: '#0a5c36', typeface: 'Sans serif' },
      'A/a.html': '<p>a</p>',
      'A/meta.json': { typeface: 'Comic Neue', accent: 'red;}' },
    });
    const report = await library.build();
    expect(library.json('books/manifest.json').look.typeface).toBe('sans');
    expect(library.json('books/A/book.json').look).toEqual({
      typeface: 'Comic Neue',
      accent: { light: '#0a5c36', dark: expect.not.stringMatching('#0a5c36') },
    });
    expect(said(report.books[0].warnings)).toContainEqual(
      expect.stringContaining('"accent" must be a colour'),
    );
  });

  test('has its stylesheets published with their fonts, and kept offline', async () => {
    const library = makeLibrary({
      'style.css': '\ufeffh2::after, p { color: red } @keyframes a { to { top: 0 } }',
      'A/a.html': '<p>a</p>',
      'A/fonts/own.woff2': 'font',
      'A/style.css': '@font-face { src: url("fonts/own.woff2"), url(../../secret.ttf) }',
    });
    const report = await library.build();
    expect(library.read('books/style.css')).toBe(
      'h2:not(#_)::after, p:not(#_) { color: red } @keyframes a { to { top: 0 } }',
    );
    const [font] = /style-\w+\.woff2/.exec(library.read('books/A/style.css'));
    expect(library.json('books/A/offline.json').files).toEqual(
      expect.arrayContaining(['../style.css', 'style.css', font]),
    );
    expect(said(report.books[0].warnings)).toContainEqual(
      expect.stringMatching(/secret.ttf.*left out/),
    );
  });
});

describe('the EPUB', () => {
  test('has the cover, notes, pictures and a line for each game', async () => {
    const files = epubOf(await buildBook(TALE, { games, url: URL }));
    expect(Object.keys(files)[0]).toBe('mimetype');
    expect(files['EPUB/package.opf']).toMatch(/alternativeText.*cover-image/);
    expect(files['EPUB/chapter-2.xhtml']).toMatch(
      /epub:type="noteref".*<img.*pictures\/\w+\.jpg|pictures\/\w+\.jpg.*epub:type="noteref"/,
    );
    expect(files['EPUB/chapter-2.xhtml']).toContain(
      `<a href="${URL}/books/tale/read-one-only.html">A game is played here`,
    );
    expect(files['EPUB/chapter-2.xhtml']).toMatch(/epub:type="footnote".*A note\./);
  });

  test.runIf(checksEpubs())('passes epubcheck', { timeout: 120_000 }, async () => {
    const { library, book } = await buildBook(TALE, { games, url: URL });
    expect(await epubcheck(path.join(library.out, 'books/tale', book.epub))).toBe('');
  });

  test('is the same after an edit as from a clean build', async () => {
    const edited = { ...TALE, 'Story.html': TALE['Story.html'].replace('First.', 'Second.') };
    const first = await buildBook(TALE, { games });
    first.library.write({ 'tale/Story.html': edited['Story.html'] });
    await first.library.build({ games });
    expect(epubOf(first)).toEqual(epubOf(await buildBook(edited, { games })));
  });

  test.each(['meta.json', 'tale/meta.json'])('is taken away by %s', async (name) => {
    const { library, book, json } = await buildBook({ 'a.html': '<p>a</p>' });
    library.write({ [name]: { epub: false } });
    await library.build();
    expect([json('book.json').epub, library.has(`books/tale/${book.epub}`)]).toEqual([
      undefined,
      false,
    ]);
  });
});

test('a story’s pages lead only where it does, and only its start is for search engines', async () => {
  const story =
    '# A\n\n[[Go->C]]\n\n# B\n\nOn.\n\n# C\n\nText.\n\n![Box](a.png)\n\n[[ending: Done]]';
  const { library, book, read, json } = await buildBook(
    { 'story.md': story, 'a.png': picture },
    { url: URL },
  );
  const turns = book.chapters.map(({ page }) =>
    selectAll('.parlour-book-turn', parse(read(page))).map(({ properties }) => properties.href),
  );
  expect(turns).toEqual([[], ['read-c.html'], ['read-b.html']]);
  expect(read('read-a.html')).toContain('<a href="read-c.html"');
  expect(read('read-c.html')).toContain('noindex');
  expect(library.read('sitemap.xml')).not.toContain('read-');
  expect([book.pictures[0].at, json('search.json').isStory]).toEqual([1, true]);
});
