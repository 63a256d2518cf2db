import { expect, test } from 'vitest';
import { epubFile, xhtml } from '../../fixtures/formats.js';
import { buildBook } from '../../fixtures/library.js';
import { png } from '../../fixtures/manuscript.js';

const build = (pages, more, files) => buildBook({ 'Story.epub': epubFile(pages, more), ...files });

const PAGES = {
  'a.xhtml': '<h3>Dawn</h3><p>a&nbsp;b<a id="x"/> <a href="c.xhtml">on</a></p>',
  'b.xhtml': '<p>No heading<br>and no XML.</p>',
  'c.xhtml': '<h1>3</h1><h2>Dusk</h2><p>c</p>',
};
const ENTRIES = [
  ['a.xhtml', 'Dawn'],
  ['b.xhtml', 'Noon'],
  ['c.xhtml', '3. Dusk'],
];

test.each([
  [
    3,
    '<item id="nav" properties="nav" href="toc"/>',
    xhtml(
      `<nav epub:type="toc"><ol>${ENTRIES.map(([href, label]) => `<li><a href="${href}">${label}</a></li>`).join('')}</ol></nav>`,
    ),
  ],
  [
    2,
    '<item id="ncx" href="toc"/>',
    `<ncx><navMap>${ENTRIES.map(([href, label]) => `<navPoint><navLabel><text>${label}</text></navLabel><content src="${href}"/></navPoint>`).join('')}</navMap></ncx>`,
  ],
])('the table of contents of EPUB %i gives the chapters', async (_, items, toc) => {
  const { titles, html, warnings } = await build(PAGES, { items, files: { 'OPS/toc': toc } });
  expect([titles, warnings]).toEqual([['Dawn', 'Noon', '3 Dusk'], []]);
  expect(html).toEqual([
    '<p>a\u00a0b <a href="#chapter=3">on</a></p>',
    '<p>No heading<br>and no XML.</p>',
    '<p>c</p>',
  ]);
});

test('it gives its title, author, language and cover, and its cover page is no chapter', async () => {
  const { meta, book, titles, report } = await build(
    { 'front.xhtml': '<svg><image xlink:href="art.png"/></svg>', 'a.xhtml': '<h1>Un</h1>' },
    {
      metadata:
        '<dc:title>Sel</dc:title><dc:creator>Ann</dc:creator><dc:creator opf:role="ill">Bo</dc:creator><dc:language>fr</dc:language><meta name="cover" content="art"/>',
      items: '<item id="art" href="art.png"/>',
      files: { 'OPS/art.png': await png() },
    },
  );
  expect([meta.title, meta.author, book.lang, titles, report.warnings]).toEqual([
    'Sel',
    'Ann',
    'fr',
    ['Un'],
    [],
  ]);
});

test('it can reach no file outside itself', async () => {
  const { html, warnings } = await build(
    {
      'a.xhtml':
        '<h1>One</h1><p>a<img src="../a.png"/><img src="/a.png"/><audio src="../a.mp3"/></p>',
    },
    {},
    { 'a.png': await png(), 'a.mp3': 'sound' },
  );
  expect([html, warnings.length]).toEqual([['<p>a</p>'], 3]);
});
