import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { buildBook, makeLibrary, said } from '../fixtures/library.js';
import { doc, h1, img, p, png, STORY, zip } from '../fixtures/manuscript.js';

const enemy = { name: 'Bär', magicType: 'Fire', physicality: 'Light' };
const TEXTS = {
  'Story.html': doc(`${h1('Grüße')}\n${p('“Café” –\n5 €')}\n${p(img('images/a.png'))}`),
  'poem.html': '<strong>Für dich</strong>\nÖl …\n\nund Docht\n',
  'meta.json': JSON.stringify({ title: 'Märchen – „neu“' }, null, 2),
  'enemy_metadata.json': JSON.stringify({ 'images/a.jpg': enemy }, null, 2),
};

async function saved(save = (text) => text, rename = (name) => name) {
  const files = Object.entries(TEXTS).map(([name, text]) => [rename(name), save(text)]);
  return { ...Object.fromEntries(files), 'images/a.png': await png(), [rename('song.mp3')]: 'la' };
}

const siteOf = async (files) => (await buildBook(files)).library.published();

test.each([
  ['UTF-8 with a byte-order mark', (text) => `\ufeff${text}`],
  ['UTF-16LE with a mark', (text) => iconv.encode(text, 'utf-16le', { addBOM: true })],
  ['UTF-16BE with a mark', (text) => iconv.encode(text, 'utf-16be', { addBOM: true })],
  ['UTF-16LE without one', (text) => iconv.encode(text, 'utf-16le')],
  ['Windows-1252', (text) => iconv.encode(text, 'windows-1252')],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['decomposed accents', (text) => text.normalize('NFD')],
])('%s gives the same book', async (_, save) => {
  expect(await siteOf(await saved(save))).toEqual(await siteOf(await saved()));
});

test('upper-case names and .htm give the same book', async () => {
  const wanted = await siteOf(await saved());
  expect(await siteOf(await saved(undefined, (name) => name.toUpperCase()))).toEqual(wanted);
  expect(await siteOf(await saved(undefined, (name) => name.replace('.html', '.htm')))).toEqual(
    wanted,
  );
});

test('a declared encoding is used, and a guessed one is reported', async () => {
  const page = '<meta charset="windows-1251"><h1>Гусь</h1>';
  const declared = await buildBook({ 'a.html': iconv.encode(page, 'windows-1251') });
  expect([declared.titles, declared.warnings]).toEqual([['Гусь'], []]);
  const guessed = await buildBook({ 'a.html': iconv.encode('<h1>Bär</h1>', 'latin1') });
  expect(guessed.warnings).toEqual([expect.stringContaining('Windows-1252')]);
});

test('clutter changes nothing, in a folder or a zip', async () => {
  const clutter = Object.fromEntries(
    [
      '.DS_Store',
      '._Story.html',
      '__MACOSX/._Story.html',
      'Thumbs.db',
      'desktop.ini',
      '~$Story.html',
      'images/._a.png',
      'contents/.DS_Store',
      'contents/Thumbs.db',
    ].map((name) => [name, '\0\x05\x16\x07']),
  );
  const wanted = await siteOf(await saved());
  const files = { ...clutter, ...(await saved()) };
  const fromWindows = Object.entries(files).map(([name, file]) => [
    `Tale/${name}`.replaceAll('/', '\\'),
    file,
  ]);
  for (const book of [
    files,
    { 'a.zip': zip(files) },
    { 'a.zip': zip(Object.fromEntries(fromWindows)) },
  ]) {
    const { library, warnings } = await buildBook(book);
    expect(warnings).toEqual([]);
    expect(library.published()).toEqual(wanted);
  }
});

test('spaces, accents, # and % in names reach the site and its links', async () => {
  const library = makeLibrary({
    'meta.json': '{"children_order": ["Ma\\u0308rchen & Co"]}',
    'Ma\u0308rchen & Co/No #1 (100%)/my.story 50%.HTML': STORY,
  });
  const report = await library.build();
  expect([report.books[0].path, report.warnings]).toEqual(['Märchen & Co/No #1 (100%)', []]);
  expect(library.has('books/Märchen & Co/No #1 (100%)/book.json')).toBe(true);
  expect(library.read('index.html')).toContain(
    'books/M%C3%A4rchen%20%26%20Co/No%20%231%20(100%25)/index.html',
  );
});

test.each([
  ['{\n"title": "A",\n}', /line 3.*last comma/],
  ['{“title”: “A”}', /line 1.*straight double quotes/],
  ['{\n// mine\n"title": "A"}', /line 2.*no comments/],
  ['{"title": "A"', /where it ends/],
  ['', /empty/],
  ['["A"]', /one object/],
  [`{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, /32 deep/],
  ['{\\rtf1\\ansi}', /rich text/],
])('bad JSON (%#) gives its cause and the defaults', async (text, message) => {
  const { meta, warnings } = await buildBook({ 'a.html': STORY, 'meta.json': text });
  expect([meta.title, warnings]).toEqual(['Tale', [expect.stringMatching(message)]]);
});

test.each([
  ['a.html', '', /no text and no pictures/],
  ['a.html', '%PDF-1.7', /a PDF/],
  ['a.html', zip({ 'word/document.xml': 'x' }), /Word file/],
  ['a.html', '\0\0\0\0junk', /not a text file/],
  ['a.html', STORY.slice(0, -30), /stops before its end/],
  ['a.zip', 'junk', /damaged or not a zip/],
  ['a.zip', zip({ 'a.html': STORY }).subarray(0, 100), /damaged or not a zip/],
  ['a.zip', zip({ 'notes.txt': 'x' }), /no manuscript/],
])(
  'a broken %s (%#) is named with its cause, and the others build',
  async (name, content, message) => {
    const library = makeLibrary({ [`bad/${name}`]: content, 'good/a.html': STORY });
    const { ok, books } = await library.build();
    expect([ok, ...books.map(({ status }) => status)]).toEqual([false, 'broken', 'built']);
    expect(books[0].error.file).toBe(name);
    expect(said([books[0].error])[0]).toMatch(message);
    expect(library.json('books/manifest.json').children.map((book) => book.name)).toEqual(['good']);
    expect(library.has('books/bad')).toBe(false);
  },
);
