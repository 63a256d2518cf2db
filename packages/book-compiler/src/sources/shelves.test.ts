import path from 'node:path';
import { booksOn, parseBook, parseManifest } from '@parlour/book';
import { parseBookText } from '@parlour/book/search';
import { describe, expect, test } from 'vitest';
import { buildBook, makeLibrary, said, snapshot } from '../fixtures/library.js';
import { doc, h1, img, jpg, p, png, STORY, zip } from '../fixtures/manuscript.js';

async function build(files, options) {
  const library = makeLibrary(files);
  const report = await library.build(options);
  expect(report).toMatchObject({ ok: true, error: null });
  const manifest = library.json('books/manifest.json');
  return { ...library, report, manifest, paths: booksOn(manifest).map((book) => book.path) };
}

const DEFAULTS = { author: 'Unknown', tags: [], blurb: '', children_order: [] };

test('the manifest describes the root, shelves and books', async () => {
  const { manifest, json } = await build({
    'old_tales/meta.json': { blurb: 'Old', colour: 'red' },
    'old_tales/cover.png': await png(),
    'old_tales/the_goose/a.html': STORY,
  });
  const book = {
    type: 'book',
    name: 'the_goose',
    path: 'old_tales/the_goose',
    cover: null,
    meta: { ...DEFAULTS, title: 'The Goose' },
  };
  const meta = { ...DEFAULTS, title: 'Old Tales', blurb: 'Old', colour: 'red' };
  expect(manifest).toMatchObject({ format: 1, type: 'dir', name: 'books', path: '' });
  expect(manifest.children).toEqual([
    {
      type: 'dir',
      name: 'old_tales',
      path: 'old_tales',
      cover: 'cover.jpg',
      meta,
      children: [book],
    },
  ]);
  expect(parseManifest(manifest).ok).toBe(true);
  expect(parseBook(json('books/old_tales/the_goose/book.json')).ok).toBe(true);
  expect(parseBookText(json('books/old_tales/the_goose/search.json')).ok).toBe(true);
});

test('children_order comes first, then shelves, then books, ignoring case', async () => {
  const { paths, report } = await build({
    'meta.json': { children_order: ['zebra', 'gone', 'Yak.zip'] },
    'Yak.zip': zip({ 'a.html': STORY }),
    ...Object.fromEntries(
      ['zebra', 'Bee', 'ant', 'wild/deep/er/owl', 'Tame/cat'].map((name) => [
        `${name}/a.html`,
        STORY,
      ]),
    ),
  });
  expect(paths).toEqual(['zebra', 'Yak', 'Tame/cat', 'wild/deep/er/owl', 'ant', 'Bee']);
  expect(said(report.warnings)).toEqual([expect.stringContaining('"gone"')]);
});

test('a book is not searched further, and empty shelves, images and contents are no shelves', async () => {
  const { manifest } = await build({
    'tale/a.html': STORY,
    'tale/draft/a.html': STORY,
    'empty/meta.json': {},
    'images/x/a.html': STORY,
    'Contents/x/a.html': STORY,
  });
  expect(manifest.children.map(({ name }) => name)).toEqual(['tale']);
});

test('meta.json outranks the Title paragraph, and a bad field falls back alone', async () => {
  const { meta, book, warnings } = await buildBook({
    'a.html': doc(`<p class="title">Draft</p>${h1('One')}`),
    'meta.json': { title: ' Final\0', author: 7, tags: ['sea', ' '], year: 1984 },
  });
  expect(meta).toEqual({ ...DEFAULTS, title: 'Final', tags: ['sea'], year: 1984 });
  expect([book.title, book.author]).toEqual(['Final', '']);
  expect(warnings).toEqual([expect.stringContaining('"author"')]);
});

describe('likely mistakes name their remedy', () => {
  test('a Word file or a PDF in place of the export', async () => {
    const { report } = await build({ 'ok/a.html': STORY, 'one/Tale.docx': 'x', 'Two.PDF': 'x' });
    expect(said(report.warnings)).toEqual([
      expect.stringMatching(/^one\/Tale.docx: .*"formats"/),
      expect.stringMatching(/^Two.PDF: .*Web Page/),
    ]);
  });

  test('two manuscripts', async () => {
    const { report, warnings } = await buildBook({
      'B.html': STORY,
      'a.html': STORY,
      'index.html': 'old',
    });
    expect(report.manuscript).toBe('a.html');
    expect(warnings).toEqual([expect.stringMatching(/^B.html: .*folder of its own/)]);
  });

  test('a manuscript loose in the library, and a zip beside its unzipped folder', async () => {
    const { report, paths } = await build({
      'tale/a.html': STORY,
      'tale.zip': zip({ 'a.html': STORY }),
      'loose.html': STORY,
    });
    expect(paths).toEqual(['tale']);
    expect(report.warnings.map(({ file }) => file)).toEqual(['loose.html', 'tale.zip']);
  });
});

describe('an export’s zip', () => {
  const exported = async (folder = '') => ({
    [`${folder}Tale.html`]: doc(h1('One') + p(img('images/image1.png'))),
    [`${folder}images/image1.png`]: await png(),
  });

  test('gives the same site as its folder, on a shelf, in a folder or zipped again', async () => {
    const { published } = await build(await exported('tale/'));
    for (const files of [
      { 'tale.zip': zip(await exported()) },
      { 'tale.ZIP': zip(await exported('My Tale/')) },
      { 'tale/Export (1).zip': zip(await exported()) },
    ]) {
      expect((await build(files)).published()).toEqual(published());
    }
  });

  test('takes the files beside it', async () => {
    const { book } = await buildBook({
      'Tale.zip': zip(await exported()),
      'meta.json': { title: 'Beside' },
      'poem.html': 'Wick',
      'song.mp3': 'la',
    });
    expect(book).toMatchObject({ title: 'Beside', poem: 'poem.html', song: 'song.mp3' });
  });

  test('makes a shelf with another', async () => {
    const one = zip({ 'a.html': STORY });
    expect((await build({ 'shelf/a.zip': one, 'shelf/b.zip': one })).paths).toEqual([
      'shelf/a',
      'shelf/b',
    ]);
  });

  test.each(['tale.zip', 'other'])('%s alone is a library of one book', async (name) => {
    const library = makeLibrary({
      'tale.zip': zip(await exported()),
      ...(await exported('other/')),
    });
    const { books } = await library.build({ books: path.join(library.books, name) });
    expect(books).toMatchObject([{ path: path.parse(name).name, status: 'built', pictures: 1 }]);
  });
});

test('a library that the Python tool has built is read afresh, and left as it is', async () => {
  const old = 'old output';
  const library = makeLibrary({
    'manifest.json': { type: 'dir', name: 'books', path: '', children: [old] },
    'Magic/Magic.html': doc(p('Before') + h1('One') + p(img('images/image1.png'))),
    'Magic/images/image1.jpg': await jpg(),
    'Magic/cover.jpg': await jpg(),
    'Magic/poem.html': '<strong>Wick</strong>\r\nA wing',
    'Magic/song.mp3': 'la',
    'Magic/enemy_metadata.json': {
      'images/image1.jpg': { name: 'Newt', magicType: ['Fire'], physicality: 'Light' },
    },
    ...Object.fromEntries(
      `index.html interactive_book.js interactive_book.css magic_combat_system.js story_by_chapters.json
      interactive_book_images.json contents/anagrams/anagrams.html contents/word_cloud/word_cloud.js`
        .split(/\s+/)
        .map((name) => [`Magic/${name}`, old]),
    ),
  });
  const before = snapshot(library.books);
  expect(await library.build()).toMatchObject({
    ok: true,
    warnings: [],
    books: [
      {
        path: 'Magic',
        chapters: 2,
        pictures: 1,
        warnings: [{ text: expect.stringContaining('no alt text') }],
        enemies: [expect.any(String)],
      },
    ],
  });
  expect(JSON.stringify(library.published())).not.toContain(old);
  expect(snapshot(library.books)).toEqual(before);
});

describe('pages', () => {
  test('a book’s page holds its first chapter, and finds the reader from any depth', async () => {
    const { read, json, has } = await build({ 'shelf/tale/a.html': STORY });
    const page = read('books/shelf/tale/index.html');
    expect(page).toContain('<p>Once there was a goose.</p>');
    expect(page).toContain('<script src="../../../assets/reader.js">');
    expect(JSON.parse(/id="parlour-page">(.*?)<\/script>/.exec(page)[1])).toEqual({
      root: '../../../',
      shelf: 'shelf',
      book: json('books/shelf/tale/book.json'),
    });
    expect(
      json('books/shelf/tale/offline.json').files.filter(
        (name) => !has(`books/shelf/tale/${name}`),
      ),
    ).toEqual([]);
  });

  test('a sound that lies among the pictures is kept for offline reading', async () => {
    const { json } = await build({
      'tale/a.html': '<h1>One</h1><p>Listen.<audio src="images/owl.mp3"></audio></p>',
      'tale/images/owl.mp3': 'hoot',
    });
    expect(json('books/tale/offline.json').files).toContain('images/owl.mp3');
  });

  test.each(['library', '/library/', 'https://a.example/library'])(
    'the base %s gives a 404 page',
    async (base) => {
      const { read } = await build({ 'tale/a.html': STORY }, { base });
      expect(read('404.html')).toContain('src="/library/assets/reader.js"');
      expect(read('index.html')).toContain('src="./assets/reader.js"');
    },
  );

  test('without a reader the site has data only', async () => {
    const { has } = await build({ 'tale/a.html': STORY }, { reader: undefined });
    expect([has('index.html'), has('books/tale/book.json')]).toEqual([false, true]);
  });
});
