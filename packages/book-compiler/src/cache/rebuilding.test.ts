import * as fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { makeLibrary, snapshot, writeFiles } from '../fixtures/library.js';
import { doc, h1, img, p, png, STORY, zip } from '../fixtures/manuscript.js';
import { measure } from '../resolve/resize.ts';

vi.mock('../resolve/resize.ts', { spy: true });
beforeEach(() => void vi.clearAllMocks());

const story = (word, first = 'a', second = 'b') =>
  doc(h1('One') + p(word, img(`images/${first}.png`)) + h1('Two') + p(img(`images/${second}.png`)));

async function built() {
  const library = makeLibrary({
    'other.zip': zip({ 'a.html': STORY }),
    'tale/a.html': story('goose'),
    'tale/images/a.png': await png('red'),
    'tale/images/b.png': await png('blue'),
  });
  const report = await library.build();
  expect(measure).toHaveBeenCalledTimes(2);
  vi.clearAllMocks();
  return { ...library, report };
}

const statusesOf = ({ books }) =>
  books.map(({ path: place, status }) => `${place} ${status}`).sort();

async function expectAsFresh(library) {
  const fresh = makeLibrary();
  await fresh.build({ books: library.books, reader: library.reader });
  expect(library.published()).toEqual(fresh.published());
}

test('an unchanged library writes no page, and repeats its warnings', async () => {
  const library = await built();
  const times = () =>
    Object.keys(library.published()).map(
      (name) => fs.statSync(path.join(library.out, name)).ctimeMs,
    );
  const before = times();
  // As a fresh checkout does: the same content, at another time.
  library.write({ 'tale/a.html': story('goose'), 'tale/images/a.png': await png('red') });
  const again = await library.build();
  expect(again.books).toEqual(
    library.report.books.map((book) => ({ ...book, status: 'unchanged' })),
  );
  expect(times()).toEqual(before);
});

test('a one-word edit builds that book alone, and none of its pictures', async () => {
  const library = await built();
  const { version } = library.json('books/tale/book.json');
  library.write({ 'tale/a.html': story('moose') });
  expect(statusesOf(await library.build())).toEqual(['other unchanged', 'tale built']);
  expect(measure).not.toHaveBeenCalled();
  expect(library.json('books/tale/book.json').version).not.toBe(version);
  await expectAsFresh(library);
});

test('pictures are known by content, when they are renumbered or their book is moved', async () => {
  const library = await built();
  library.remove('tale');
  library.write({
    'shelf/moved/a.html': story('goose', 'b', 'a'),
    'shelf/moved/images/b.png': await png('red'),
    'shelf/moved/images/a.png': await png('blue'),
  });
  await library.build();
  expect(measure).not.toHaveBeenCalled();
  expect(library.has('books/tale')).toBe(false);
  await expectAsFresh(library);
});

test.each([
  [
    'a picture changes',
    async (library) => library.write({ 'tale/images/a.png': await png('lime') }),
  ],
  ['a picture goes', (library) => library.remove('tale/images/a.png')],
  ['a poem comes', (library) => library.write({ 'tale/poem.html': 'Wick' })],
  ['a title is set', (library) => library.write({ 'tale/meta.json': { title: 'New' } })],
  ['a chapter goes', (library) => library.write({ 'tale/a.html': STORY })],
  [
    'a zip is replaced',
    (library) => library.write({ 'other.zip': zip({ 'a.html': STORY.replace('goose', 'moose') }) }),
  ],
  [
    'the reader changes',
    ({ reader }) => writeFiles(reader, { 'index.html': '<div id="root"></div>' }),
  ],
  [
    'a file of the site is lost',
    ({ out }) => fs.rmSync(path.join(out, 'books/tale/images'), { recursive: true }),
  ],
  [
    'a file of the site is cut short',
    ({ out }) => writeFiles(out, { 'books/tale/book.json': '{' }),
  ],
  [
    'the cache is damaged',
    ({ out }) => writeFiles(out, { '.parlour-books/ledger.json.gz': 'junk' }),
  ],
])('when %s, the site is as a first build would make it', async (_, change) => {
  const library = await built();
  await change(library);
  expect((await library.build()).ok).toBe(true);
  await expectAsFresh(library);
});

test('a book that breaks keeps its last good build, while the others move on', async () => {
  const library = await built();
  const tale = () => snapshot(path.join(library.out, 'books/tale'));
  const before = tale();
  library.write({ 'tale/a.html': '', 'new/a.html': STORY });
  const report = await library.build();
  expect([report.ok, ...statusesOf(report)]).toEqual([
    false,
    'new built',
    'other unchanged',
    'tale kept',
  ]);
  expect(tale()).toEqual(before);
  expect((await library.build()).ok).toBe(false);
  library.write({ 'tale/a.html': story('moose') });
  expect((await library.build()).ok).toBe(true);
  expect(measure).not.toHaveBeenCalled();
});

test.each([
  ['the library is gone', (library) => library.remove('.')],
  ['the library is empty', (library) => ['tale', 'other.zip'].forEach(library.remove)],
  [
    'it fails at the last',
    (library) => {
      library.write({ 'tale/a.html': STORY });
      writeFiles(library.reader, { 'index.html': 'no root' });
    },
  ],
])('when %s, the last good site stays', async (_, change) => {
  const library = await built();
  const before = snapshot(library.out);
  change(library);
  expect(await library.build()).toMatchObject({ ok: false, error: { text: expect.any(String) } });
  expect(snapshot(library.out)).toEqual(before);
});

test('progress counts books and pictures', async () => {
  const library = await built();
  const onProgress = vi.fn();
  library.write({ 'tale/a.html': story('moose') });
  await library.build({ onProgress });
  expect(onProgress).toHaveBeenCalledWith({
    path: 'tale',
    books: { done: 0, total: 2 },
    pictures: { done: 2, total: 2 },
  });
});

test('two builds into one folder at once leave the whole site of one of them', async () => {
  const story = (word) => ({
    [`${word}/Story.html`]: doc(h1('One') + p(word)),
    'both/Story.html': doc(h1('One') + p(word)),
  });
  const [first, second] = [makeLibrary(story('north')), makeLibrary(story('south'))];
  const reports = await Promise.all([first.build(), second.build({ out: first.out })]);
  expect(reports.map(({ ok }) => ok)).toEqual([true, true]);
  await second.build();
  expect(first.published()).toEqual(second.published());
});
