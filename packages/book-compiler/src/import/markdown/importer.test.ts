import { expect, test } from 'vitest';
import { buildBook, makeLibrary } from '../../fixtures/library.js';
import { png } from '../../fixtures/manuscript.js';

const games = [{ id: 'toy', version: 1, parseConfig: (value) => ({ ok: true, value }) }];
const build = (text, files) => buildBook({ 'story.md': text, ...files }, { games });

test.each([
  ['as typed', (text) => text],
  ['from Windows', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('front matter describes the book: %s', async (_, save) => {
  const { book, meta, titles, report } = await build(
    save(
      '---\ntitle: 1984\nauthor: [Ann, Bo]\nlang: de\ncover: c.png\nmood: secret\n---\n# Eins\nGrüße\n',
    ),
    { 'c.png': await png() },
  );
  expect([meta.title, meta.author, book.lang, titles]).toEqual(['1984', 'Ann, Bo', 'de', ['Eins']]);
  expect([report.warnings, report.omitted]).toEqual([
    [],
    ['front matter that a book has no use for: "mood"'],
  ]);
});

test('front matter that is not YAML gets its remedy', async () => {
  const { titles, warnings } = await build('---\ntitle: Salt: a tale\n---\n# One\na');
  expect([titles, warnings]).toEqual([['One'], [expect.stringMatching(/not valid YAML.*quotes/)]]);
});

test('one # above the ## headings is the title', async () => {
  const { book, titles } = await build('# Salt\n## One\na\n## Two\nb');
  expect([book.title, titles]).toEqual(['Salt', ['One', 'Two']]);
});

test('a no-break space after the mark of a heading or a list counts as a space', async () => {
  const typed = '# One\n\n- a\n\n1. b\n\n> c\n\n## Two\n\nd';
  const [plain, odd] = [await build(typed), await build(typed.replaceAll(' ', '\u00a0'))];
  expect(odd.titles).toEqual(plain.titles);
  expect(odd.html).toEqual(plain.html);
  expect(String(odd.html)).toContain('<ul><li>a</li></ul><ol><li>b</li></ol>');
});

test('a folder is one book in natural order, with links between its files and notes of their own', async () => {
  const { titles, html, warnings } = await buildBook({
    '10.md': '# Ten\n\nb[^1]\n\n### Deep End\n\n[^1]: Later',
    '2.md': '# Two\n\n[on](10.md#deep-end) [top](10.md)[^1]\n\n[^1]: Earlier',
    '3-the-long-wait.md': 'No heading.',
    'README.md': '# Not this',
  });
  expect([titles, warnings]).toEqual([['Two', 'The Long Wait', 'Ten'], []]);
  expect(html[0]).toMatch(/"#chapter=3&amp;at=1">on.*"#chapter=3">top.*Earlier/);
  expect(html[2]).toMatch(/data-note="2".*Later/);
});

test('"chapters" gives the order, and may name files of any format below the folder', async () => {
  const { titles, book, warnings } = await buildBook({
    'meta.json': { chapters: ['text/b.md', 'index.html', 'a.md', 'gone.md'] },
    'text/b.md': '# B\n![Map](../map.png)',
    'index.html': '<h1>Index</h1>',
    'a.md': '# A',
    'notes.md': '# Notes',
    'map.png': await png(),
  });
  expect([titles, book.pictures.length]).toEqual([['B', 'Index', 'A'], 1]);
  expect(warnings).toEqual([
    expect.stringContaining('"gone.md"'),
    expect.stringMatching(/^notes.md.*left out/),
  ]);
});

test('Google Docs’ download has its pictures, its links and its escaped directives read', async () => {
  const { titles, html, book, warnings } = await build(
    `# **One** {#one}\n\n![][image1]\n\nSee [this](#one)\\!  \n\\[\\[game: toy\\]\\]\n\n[image1]: <data:image/png;base64,${(await png()).toString('base64')}>`,
  );
  expect([titles, book.pictures.length, warnings]).toEqual([['One'], 1, []]);
  expect(html[0]).toMatch(/<a href="#chapter=1">this<\/a>!<\/p><div[^>]*data-embed="toy"/);
});

test.each([
  ['a\n[[game: toy]]\n[[game: toy]]\nb', /^<p>a<\/p>(<div[^>]*toy[^>]*><\/div>){2}<p>b<\/p>$/],
  ['```\n\n[[game: toy]]\n  b\n```', /<code>\[\[game: toy\]\]\n {2}b<\/code>/],
  [
    '```verse\nout,\n  *and* out\n\nin\n```',
    /verse">out,<br>\u00a0{2}<em>and<\/em> out<\/p><p[^>]*>in</,
  ],
  ['![Mule](a.png "At dawn")', /^<figure>.*<figcaption[^>]*>At dawn<\/figcaption><\/figure>$/],
  [
    '<details open><summary>Hint</summary>\n\n*Up*\n\n</details>',
    /^<details><summary>Hint<\/summary><p><em>Up/,
  ],
])('%j is set as it should be', async (text, html) => {
  const built = await build(`# One\n\n${text}`, { 'a.png': await png() });
  expect([built.html, built.warnings]).toEqual([[expect.stringMatching(html)], []]);
});

test('what Markdown itself would drop is reported', async () => {
  const { warnings, report } = await build(
    '# One\n\n| a |\n|---|\n| b | surplus |\n\n<!-- secret -->\n\n[^x]: Uncited',
  );
  expect(warnings).toEqual([
    expect.stringContaining('"Uncited"'),
    expect.stringMatching(/could not be carried.*"surplus"/),
  ]);
  expect(report.omitted).toEqual(['1 comment, never published']);
});

test('no script survives, and nesting has its limit', async () => {
  const { html } = await build(
    '# One\n\n[a](javascript:steal()) <img src=x onerror=steal()><script>steal()</script>',
  );
  expect(html).toEqual(['<p>a </p>']);
  const { books } = await makeLibrary({ 'a/a.md': `${'>'.repeat(5000)} deep` }).build();
  expect(books[0].error.text).toContain('limit of 200');
});
