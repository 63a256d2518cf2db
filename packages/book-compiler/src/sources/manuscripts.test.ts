import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { epubFile, styled, wordFile } from '../fixtures/formats.js';
import { buildBook, makeLibrary, said } from '../fixtures/library.js';
import { STORY, zip } from '../fixtures/manuscript.js';

const CONTENT = {
  docx: wordFile(styled('Heading1', 'One')),
  epub: epubFile({ 'a.xhtml': '<h1>One</h1>' }),
  md: '# One',
  html: STORY,
  zip: zip({ 'a.html': STORY }),
};
const ALL = { 'meta.json': { formats: ['docx', 'markdown', 'epub'] } };

async function build(names, more) {
  const files = names.map((name) => [name, CONTENT[name.replace(/.*\./, '').toLowerCase()]]);
  const report = await makeLibrary({ ...Object.fromEntries(files), ...more }).build();
  const warnings = said([...report.warnings, ...report.books.flatMap((book) => book.warnings)]);
  return {
    books: report.books.map((book) => `${book.path}: ${book.manuscript}`).sort(),
    warnings: warnings.filter((line) => !line.includes('no cover')),
  };
}

test('loose Word files and EPUBs are books, and so is a folder of one or of Markdown', async () => {
  expect(
    await build([
      'A.DOCX',
      '~$A.docx',
      'S/b.epub',
      'S/c.docx',
      'S/README.md',
      'D/d.docx',
      'E/1.md',
      'E/2.md',
    ]),
  ).toEqual({
    books: ['A: A.DOCX', 'D: d.docx', 'E: 1.md', 'S/b: b.epub', 'S/c: c.docx'],
    warnings: [],
  });
});

test('a folder with books beneath it stays a shelf, and its loose Markdown gets the remedy', async () => {
  expect(await build(['S/notes.md', 'S/A/a.md'])).toEqual({
    books: ['S/A: a.md'],
    warnings: [expect.stringMatching(/^S\/notes.md: .*folder of its own/)],
  });
});

test.each(['Old/a.html', 'Old.zip'])(
  'beside %s, drafts stay unpublished until they are asked for',
  async (old) => {
    const names = [old, 'draft.docx', 'Notes/plan.md', 'S/x.epub'];
    const { books, warnings } = await build(names);
    expect(books).toEqual(['Old: a.html']);
    expect(warnings).toEqual(
      Array(3).fill(expect.stringContaining('"formats": ["docx", "markdown", "epub"]')),
    );
    expect((await build(names, { 'meta.json': { formats: ['docx'] } })).books).toHaveLength(2);
    expect((await build(names, ALL)).books).toHaveLength(4);
  },
);

test('an export wins where a folder holds several kinds', async () => {
  const { books, warnings } = await build(['A/a.docx', 'A/z.html', 'B/a.md', 'B/z.zip'], ALL);
  expect(books).toEqual(['A: z.html', 'B: a.html']);
  expect(warnings).toEqual(Array(2).fill(expect.stringContaining('more than one manuscript')));
});

test('working files are named, are not kept offline, and can be excluded', async () => {
  const files = {
    'a.md': '# One',
    'contents/go/go.html': 'go',
    'contents/go/art.xcf': 'art',
    'contents/make.py': 'py',
  };
  const { warnings, read } = await buildBook(files);
  expect(warnings).toEqual([
    expect.stringMatching(/art.xcf.*"exclude": \["\*.xcf"\]/),
    expect.stringContaining('make.py'),
  ]);
  expect(read('offline.json')).not.toMatch(/xcf|\.py/);
  const tidy = await buildBook({
    ...files,
    'meta.json': { exclude: ['*.XCF', 'contents/make.py'] },
  });
  expect(tidy.warnings).toEqual([]);
  expect(JSON.stringify(tidy.library.published())).not.toMatch(/xcf|make\.py/i);
});

test('a near miss in meta.json is named, and a field of the author’s own passes', async () => {
  const { warnings, meta } = await buildBook({
    'a.md': '# One',
    'meta.json': { auther: 'Ann', titel: 'Salz', year: 1 },
  });
  expect(warnings).toEqual([
    expect.stringMatching(/"auther".*"author"/),
    expect.stringMatching(/"titel".*"title"/),
  ]);
  expect(meta.year).toBe(1);
});

test('the limit of files holds within one folder', { timeout: 60_000 }, async () => {
  const library = makeLibrary({ 'A/a.html': STORY });
  const folder = path.join(library.books, 'A/images');
  mkdirSync(folder);
  for (let count = 0; count < 20_000; count += 1) {
    writeFileSync(path.join(folder, `${count}`), '');
  }
  expect((await library.build()).books[0].error.text).toContain('20000 files');
});
