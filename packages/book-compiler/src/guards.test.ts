import * as fs from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { selectAll } from 'hast-util-select';
import { describe, expect, test } from 'vitest';
import {
  buildBook,
  compile,
  makeLibrary,
  parse,
  snapshot,
  writeFiles,
} from './fixtures/library.js';
import { doc, h1, img, p, png, STORY, zip } from './fixtures/manuscript.js';

describe('no script or outside request survives', () => {
  const ACTIVE = `<script>steal()</script><script src="https://outside.example/a.js"></script>
    <link rel="stylesheet" href="https://outside.example/a.css"><base href="https://outside.example/">
    <meta http-equiv="refresh" content="0;url=https://outside.example">
    <style>@import "https://outside.example/b.css";p{background:url(https://outside.example/c)}</style>
    <p onclick="steal()" style="color:red;background-image:url(//outside.example/d)">kept</p>
    <img src="https://outside.example/e.png" onerror="steal()"><img src="//outside.example/f.png">
    <img src="images/a.png" srcset="https://outside.example/g.png 2x" onload="steal()">
    <iframe src="https://outside.example"></iframe><object data="https://outside.example"></object>
    <svg onload="steal()"><image href="https://outside.example/h"/></svg>
    <video src="https://outside.example/i.mp4" poster="https://outside.example/j"></video>
    <form action="https://outside.example"><input autofocus onfocus="steal()"></form>
    <table background="https://outside.example/k"><tr><td>cell</td></tr></table>
    <a href="javascript:steal()">a</a> <a href=" JaVa&#9;Script:steal()">b</a> <a href="data:text/html,steal()">c</a>
    <a href="https://www.google.com/url?q=javascript:steal()">d</a>
    <noscript><p title="</noscript><img src=x onerror=steal()>"></noscript>`;

  test('from a manuscript or a poem', async () => {
    const { library, html, read, warnings } = await compile(h1('One') + ACTIVE, '', {
      'poem.html': ACTIVE,
      'images/a.png': await png(),
    });
    expect(JSON.stringify(library.published())).not.toMatch(/steal|outside\.example/);
    expect([html[0], read('poem.html')]).toEqual([
      expect.stringContaining('kept'),
      expect.stringContaining('kept'),
    ]);
    for (const left of ['<script>', '<iframe>', '<svg>', 'e.png', 'i.mp4']) {
      expect(warnings.join()).toContain(left);
    }
  });

  test('from words that look like markup', async () => {
    const words = `</title></script><img src=x> "$&" <div id="root"></div> src="./`;
    const typed = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const meta = { title: words, blurb: words, author: words, lang: words };
    const library = makeLibrary({
      'meta.json': meta,
      'tale/meta.json': meta,
      'tale/a.html': doc(h1(typed) + p(typed)),
    });
    await library.build();
    for (const page of ['index.html', 'books/tale/index.html']) {
      const tree = parse(library.read(page));
      expect(selectAll('img, script, #root', tree).map(({ tagName }) => tagName)).toEqual([
        'script',
        'div',
        'script',
      ]);
      expect(selectAll('title', tree)[0].children[0].value).toBe(words);
    }
  });
});

describe('nothing outside the library is published', () => {
  test('by a path in a manuscript', async () => {
    const library = makeLibrary({
      'tale/a.html': doc(
        `${h1('One')}${p(img('../../private.png'))}<audio src="../../private.mp3"></audio>`,
      ),
    });
    writeFiles(library.root, { 'private.png': await png(), 'private.mp3': 'private' });
    const { books } = await library.build();
    expect(books[0]).toMatchObject({ status: 'built', pictures: 0 });
    expect(Object.keys(snapshot(library.out)).join()).not.toContain('private');
  });

  test('by a link, and a loop of links ends', async () => {
    const library = makeLibrary({ 'shelf/tale/a.html': STORY, 'shared.mp3': 'shared' });
    writeFiles(library.root, { 'private/a.html': 'private' });
    const at = (name) => path.join(library.books, name);
    fs.symlinkSync(path.join(library.root, 'private/a.html'), at('shelf/tale/poem.html'));
    fs.symlinkSync(path.join(library.root, 'private'), at('shelf/tale/contents'));
    fs.symlinkSync(at('shared.mp3'), at('shelf/tale/song.mp3'));
    fs.symlinkSync(at('shelf'), at('shelf/loop'));
    fs.symlinkSync(at('gone'), at('shelf/tale/cover.jpg'));
    const { books } = await library.build();
    expect(books.map((book) => book.path)).toEqual(['shelf/tale']);
    expect(books[0].warnings.filter(({ text }) => text.includes('link'))).toHaveLength(2);
    expect(library.read('books/shelf/tale/song.mp3')).toBe('shared');
    expect(JSON.stringify(library.published())).not.toContain('private');
  });

  test('by a link in a zip', async () => {
    const link = ['../private.html', { os: 3, attrs: 0o120777 * 0x10000 }];
    expect(
      (await buildBook({ 'a.zip': zip({ 'a.html': STORY, 'poem.html': link }) })).book.poem,
    ).toBe(null);
  });
});

describe('limits', () => {
  /** Makes each entry claim another size. */
  function claiming(size, bytes) {
    for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;) {
      bytes.writeUInt32LE(size, at + 24);
    }
    return bytes;
  }

  async function hugePng() {
    const bytes = await png();
    bytes.writeUInt32BE(20_000, 16);
    bytes.writeUInt32BE(20_000, 20);
    bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
    return bytes;
  }

  const many = () =>
    Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [`${n}.txt`, ['', { level: 0 }]]));

  test.each([
    [
      'a path out of the zip',
      () => zip({ 'a.html': STORY, '../../x.txt': 'x' }),
      /outside the book/,
    ],
    ['the same from Windows', () => zip({ 'a.html': STORY, '..\\x.txt': 'x' }), /outside the book/],
    ['an absolute path', () => zip({ 'a.html': STORY, '/x.txt': 'x' }), /outside the book/],
    ['too much in all', () => claiming(3e9, zip({ 'a.html': STORY })), /2000 MB/],
    ['packing too tight', () => claiming(9e7, zip({ 'a.html': STORY })), /200 times/],
    ['more than it claims', () => claiming(10, zip({ 'a.html': STORY })), /damaged/],
    ['too many files', () => zip(many()), /10000/],
    [
      'too many pixels',
      async () => zip({ 'a.html': doc(img('a.png')), 'a.png': await hugePng() }),
      /20000×20000/,
    ],
    ['deep nesting', () => zip({ 'a.html': doc('<div>'.repeat(50_000)) }), /deeper than the limit/],
    ['too many elements', () => zip({ 'a.html': doc('<br>'.repeat(500_001)) }), /500000/],
  ])('%s is refused', async (_, make, message) => {
    const library = makeLibrary({ 'bad.zip': await make() });
    const before = snapshot(library.root);
    const { ok, books } = await library.build();
    expect([ok, books[0].error.text]).toEqual([false, expect.stringMatching(message)]);
    expect(snapshot(library.root)).toEqual(before);
  });

  test.each([
    ['a.html', 101e6, /101 MB.*100 MB/],
    ['images/a.png', 101e6, /101 MB.*100 MB/],
    ['song.mp3', 501e6, /501 MB.*500 MB/],
  ])('an oversized %s is refused unread', async (name, size, message) => {
    const library = makeLibrary({ 'tale/a.html': doc(img('images/a.png')), [`tale/${name}`]: '' });
    fs.truncateSync(path.join(library.books, 'tale', name), size);
    expect((await library.build()).books[0].error).toEqual({
      file: name,
      text: expect.stringMatching(message),
    });
  });

  test('an embedded picture does not count as markup', async () => {
    const data = Buffer.concat([await png(), Buffer.alloc(18e6)]).toString('base64');
    expect((await compile(img(`data:image/png;base64,${data}`))).book.pictures).toHaveLength(1);
  });

  test('too much markup is refused before it is parsed', async () => {
    const library = makeLibrary({ 'tale/a.html': doc('x'.repeat(21e6)) });
    expect((await library.build()).books[0].error.text).toContain('20 MB');
  });
});

describe('--out', () => {
  test.each([
    ['books', /within each other/],
    ['books/tale/site', /within each other/],
    ['.', /within each other/],
    ['link/site', /within each other/],
    ['papers', /did not write.*thesis/],
    ['papers/thesis.txt', /It is a file/],
    ['papers/thesis.txt/site', /not a folder/],
  ])('%s is refused, and nothing changes', async (out, message) => {
    const library = makeLibrary({ 'tale/a.html': STORY });
    writeFiles(library.root, { 'papers/thesis.txt': 'mine' });
    fs.symlinkSync(library.books, path.join(library.root, 'link'));
    const before = snapshot(library.root);
    const { ok, error } = await library.build({ out: path.join(library.root, out) });
    expect([ok, error.text]).toEqual([false, expect.stringMatching(message)]);
    expect(snapshot(library.root)).toEqual(before);
  });

  test('files added to a site are neither removed nor overwritten', async () => {
    const library = makeLibrary({ 'tale/a.html': STORY });
    writeFiles(library.out, { CNAME: 'mine', '.git/HEAD': 'mine' });
    await library.build();
    writeFiles(library.out, { '404.html': 'mine' });
    expect((await library.build()).ok).toBe(true);
    expect((await library.build({ base: '/' })).error.text).toContain('would overwrite');
    expect(['CNAME', '.git/HEAD', '404.html'].map(library.read)).toEqual(['mine', 'mine', 'mine']);
  });

  test('a link within the site leads no write out of it', async () => {
    const library = makeLibrary({ 'tale/a.html': STORY });
    await library.build();
    const elsewhere = path.join(library.root, 'elsewhere');
    fs.mkdirSync(elsewhere);
    fs.symlinkSync(elsewhere, path.join(library.out, 'books/new'));
    library.write({ 'new/a.html': STORY });
    expect((await library.build()).error.text).toContain('plain folder');
    expect(fs.readdirSync(elsewhere)).toEqual([]);
  });
});
