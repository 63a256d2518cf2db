import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { buildBook, compile, said } from '../../fixtures/library.js';
import { h1, img, link, p, png, span } from '../../fixtures/manuscript.js';

const page = (html, files) => buildBook({ 'Story.html': html, ...files });
const bodyOf = async (html) => (await page(`<h1>One</h1>${html}`)).html[0];
const title = (text) => `<p class="c0 title">${text}</p>`;
const NOTED =
  /<sup><a href="#note-1"[^>]*>1<\/a><\/sup>\.<\/p><aside[^>]*><p>A mule\.<\/p><\/aside>$/;

describe('an export', () => {
  test('has its code set as code, without Google’s marks', async () => {
    const { titles, html } = await compile(
      h1('One') +
        p('&#60419;if up:') +
        p('&nbsp; &nbsp; howl()') +
        `<h2>&#60418;Two</h2>${p('&#60418;')}${p('a')}`,
    );
    expect(titles).toEqual(['One', 'Two']);
    expect(html).toEqual([
      expect.stringContaining('<code>if up:\n    howl()</code></pre>'),
      '<p>a</p>',
    ]);
  });

  test('keeps indents that were typed as spaces', async () => {
    const { html } = await compile(
      h1('One') + p(span('&nbsp; &nbsp; out')) + p(span('&nbsp;in'), span('&nbsp; on')),
    );
    expect(html).toEqual([`<p>${'\u00a0'.repeat(4)}out</p><p>in on</p>`]);
  });

  test('begins a chapter at each tab', async () => {
    const { book, titles, html, report } = await compile(
      title('Tab 1') +
        h1('Quay') +
        p('a') +
        title('Lamp') +
        p('b') +
        title('Far out') +
        h1('Isle') +
        p('c'),
    );
    expect([book.title, titles]).toEqual(['Tale', ['Quay', 'Lamp', 'Isle']]);
    expect(html.slice(1)).toEqual([
      '<p>b</p>',
      '<p class="parlour-book-subtitle">Far out</p><p>c</p>',
    ]);
    expect(report.omitted).toEqual(['the name of a tab: "Tab 1"']);
  });

  test('keeps an equation in its line, and out of the slideshow and the games', async () => {
    const { book, html, json, bytes } = await compile(
      h1('One') + p('Let <img src="images/x.png"> be') + p(img('images/a.png')),
      '',
      { 'images/x.png': await png('black', 10, 14), 'images/a.png': await png() },
    );
    expect(html[0].match(/<img/g)).toHaveLength(2);
    expect(book.pictures).toHaveLength(1);
    const inEpub = Object.keys(unzipSync(bytes(book.epub)));
    const kept = [inEpub, json('offline.json').files].map((names) =>
      names.filter((name) => name.includes('pictures/')),
    );
    expect(kept.map(({ length }) => length)).toEqual([2, 2]);
    expect(json('interactive_book_images.json')).toEqual(['images/a.jpg']);
  });

  test.each([
    ['Left', 'Right'],
    ['Wood', 'Climb up'],
    ['Wood', 'River'],
    ['Turn to page 2', 'Turn to page 4'],
  ])('keeps the choice of "%s" and "%s"', async (left, right) => {
    const choice = p('You stand at a fork.') + p(link(left, '#h.w')) + p(link(right, '#h.r'));
    const { html, report } = await compile(
      choice + h1('Wood', 'h.w') + choice + h1('River', 'h.r') + choice,
    );
    expect(html.map((each) => each.match(/<a /g).length)).toEqual([2, 2, 2]);
    expect(report.omitted).toEqual([]);
  });

  test('has its header and its table of contents named in the report', async () => {
    const contents = p(link('One', '#h.1')) + p(link('Two', '#h.2'));
    const { report } = await compile(
      `<div>${p('Draft')}</div>${contents}${h1('One', 'h.1')}${h1('Two', 'h.2')}`,
    );
    expect(report.omitted).toEqual([
      'a running header or footer: "Draft"',
      'a printed table of contents: "One", "Two"',
    ]);
  });
});

describe('another page', () => {
  test('keeps its first and last div', async () => {
    const { html } = await page(
      '<div><p>For Mo.</p></div><h1>One</h1><p>a</p><div><p>The end.</p></div>',
    );
    expect(html).toEqual(['<p>For Mo.</p>', '<p>a</p><p>The end.</p>']);
  });

  test.each([
    [
      'LibreOffice',
      '<a name="sdfootnote1anc" href="#sdfootnote1sym"><sup>1</sup></a>',
      '<div id="sdfootnote1"><p><a name="sdfootnote1sym" href="#sdfootnote1anc">1</a>A mule.</p></div>',
    ],
    [
      'Word',
      '<a href="#_ftn1" name="_ftnref1">[1]</a>',
      '<div><br clear=all><hr><div id=ftn1><p><a href="#_ftnref1" name="_ftn1">[1]</a> A mule.</p></div></div>',
    ],
    [
      'pandoc',
      '<a href="#fn1" id="fnref1" role="doc-noteref"><sup>1</sup></a>',
      '<section><hr><ol><li id="fn1"><p>A mule.<a href="#fnref1" role="doc-backlink">↩︎</a></p></li></ol></section>',
    ],
    [
      'an author',
      '<sup id="r"><a href="#n">*</a></sup>',
      '<p id="n"><a href="#r">*</a> A mule.</p>',
    ],
  ])('has the notes that %s writes', async (_, marker, note) => {
    const { html, warnings } = await page(
      `<h1>One</h1><p>Go${marker}.</p><h1>Two</h1><p>b</p>${note}`,
    );
    expect([html, warnings]).toEqual([[expect.stringMatching(NOTED), '<p>b</p>'], []]);
  });

  test('has Word’s title and lists', async () => {
    const item = (marker, text, style) =>
      `<p class=MsoListParagraph style="${style}"><span>${marker}<span>&nbsp;&nbsp; </span></span>${text}</p>`;
    const { book, html, warnings } = await page(
      `<p class=MsoTitle>Salt</p><h1>One</h1>${item('3.', 'Bread', 'mso-list:l0 level1 lfo1')}${item('o', 'Rye', 'margin-left:72pt')}`,
    );
    expect([book.title, html[1], warnings]).toEqual([
      'Salt',
      '<ol start="3"><li>Bread<ul><li>Rye</li></ul></li></ol>',
      [],
    ]);
  });

  test('has Word’s comments and deletions counted, and never published or quoted', async () => {
    const { library, report, html } = await page(
      `<h1>One</h1><p>Go<span class=MsoCommentReference><a href="#_msocom_1">[secret1]</a></span>
      <span class=msoDel><del cite="mailto:a">secret</del></span><span class=msoIns><ins>on</ins></span> <del>back</del></p>
      <div><hr class=msocomoff><div><div class=msocomtxt><p class=MsoCommentText>secret</p></div></div></div>`,
    );
    expect(html).toEqual(['<p>Go on <s>back</s></p>']);
    expect(report.omitted).toEqual([
      '1 tracked deletion, never published',
      '1 comment, never published',
    ]);
    expect(JSON.stringify([library.published(), report])).not.toContain('secret');
  });

  test.each([
    '<blockquote><p>a</p><p>b</p></blockquote>',
    '<details><summary>Hint</summary><p>a</p></details>',
    '<p lang="he" dir="rtl">שלום <span lang="fr" dir="ltr">oui</span></p><p>the end of it</p>',
    '<p class="parlour-book-verse">a<br>\u00a0\u00a0b</p>',
    '<pre class="parlour-book-code" tabindex="0"><code>a\n\n\t[[game: b]]</code></pre>',
    '<ul dir="rtl"><li><p dir="rtl">שלום</p></li></ul>',
    '<p>Type <code>[[game: b]]</code></p>',
  ])('keeps %s', async (html) => {
    const built = await page(`<html lang="en"><h1>One</h1>${html}`);
    expect([built.html, built.warnings]).toEqual([[html], []]);
  });

  test('has a table’s caption in a figure with it', async () => {
    expect(await bodyOf('<table><caption>Tides</caption><tr><td>a</td></tr></table>')).toMatch(
      /^<figure><figcaption[^>]*>Tides<\/figcaption><div.*<\/div><\/figure>$/,
    );
  });
});

test('pictures without alt text get one line, and a missing poem or song none', async () => {
  const { report } = await compile(h1('One') + p(img('images/a.png')).repeat(3), '', {
    'images/a.png': await png(),
    'cover.png': await png(),
  });
  expect(said(report.warnings)).toEqual([
    expect.stringContaining('3 pictures have no alt text, the first in "One"'),
  ]);
});
