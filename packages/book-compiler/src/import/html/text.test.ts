import { colord } from 'colord';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../model.ts';
import { inkStyle } from '../../colours.ts';
import { compile } from '../../fixtures/library.js';
import { doc, h1, img, p, png, span } from '../../fixtures/manuscript.js';
import { Account } from '../account.ts';
import { importHtml } from './importer.ts';

const bodyOf = async (body, css) => (await compile(h1('One') + body, css)).html[0];

describe('emphasis', () => {
  test.each([
    ['font-weight:700', '<strong>x</strong>'],
    ['FONT-WEIGHT: Bold', '<strong>x</strong>'],
    ['font-weight:400', 'x'],
    ['font-style:italic', '<em>x</em>'],
    ['text-decoration:underline', '<u>x</u>'],
    ['text-decoration:underline line-through', '<u><s>x</s></u>'],
    ['vertical-align:super', '<sup>x</sup>'],
    ['vertical-align:sub', '<sub>x</sub>'],
    ['font:italic bold 11pt Arial', '<strong><em>x</em></strong>'],
    ['color:#000000;background-color:#ffffff;font-size:30pt;font-family:Impact', 'x'],
  ])('%s reads alike as a class and inline', async (style, html) => {
    const css = `@import url('https://fonts.example/css?kit=a;b');.c7{${style}}`;
    expect(await bodyOf(p('<span class="c7">x</span>') + p(span('x', style)), css)).toBe(
      `<p>${html}</p>`.repeat(2),
    );
  });

  test('inherits, and follows specificity, inline styles and importance', async () => {
    const css =
      'span.a{font-weight:700}.a{font-weight:400}.b{font-style:italic!important}.c0{font-weight:700}';
    const body = `<p><span class="a">1</span> <span class="a" style="font-weight:400">2</span> <span class="b" style="font-style:normal">3</span></p>${p('4', span('5', 'font-weight:400'))}`;
    expect(await bodyOf(body, css)).toBe(
      '<p><strong>1</strong> 2 <em>3</em></p><p><strong>4</strong>5</p>',
    );
  });

  test('takes no notice of the bold wrapper that pasting from Docs leaves', async () => {
    expect(await bodyOf('<b style="font-weight:normal"><p>a <i>b</i></p></b>')).toBe(
      '<p>a <em>b</em></p>',
    );
  });

  test('keeps alignment and indents', async () => {
    const body =
      '<p class="m">a</p><p style="text-align:right">b</p><p style="text-align:left;margin-left:72pt">c</p>';
    expect(await bodyOf(body, '.m{text-align:center}')).toBe(
      '<p style="text-align:center">a</p><p style="text-align:right">b</p><p data-indent="2">c</p>',
    );
  });

  test('keeps deliberate colour and highlights', async () => {
    const html = await bodyOf(p(span('a', 'color:#cc0000'), span('b', 'background-color:#ffff00')));
    expect(html).toMatch(/<span style="color:light-dark\(#[b-c].0000,#ff.{4}\)">a<\/span>/);
    expect(html).toContain('<mark style="background-color:#ffff00;color:#000000">b</mark>');
  });

  test('any colour is made legible on any highlight, and on light and dark pages', () => {
    const hex = fc.nat(0xffffff).map((n) => `#${n.toString(16).padStart(6, '0')}`);
    fc.assert(
      fc.property(hex, hex, (colour, backdrop) => {
        const inks = (inkStyle(colour, null) + inkStyle(colour, backdrop)).match(/#\w{6}/g);
        ['#ffffff', '#1a1a1a', backdrop].forEach((page, place) =>
          expect(colord(inks[place]).contrast(page)).toBeGreaterThanOrEqual(4.5),
        );
      }),
    );
  });
});

describe('runs and spacing', () => {
  test('a sentence reads the same however it is cut into spans', async () => {
    const sentence = 'It was unbelievably cold, and the ferry was late.';
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(sentence.length), fc.boolean())), async (cuts) => {
        const sorted = [[0, false], ...cuts].sort((a, b) => a[0] - b[0]);
        const spans = sorted.map(([from, isBold], place) =>
          span(
            sentence.slice(from, sorted[place + 1]?.[0]).replace(/^ | $/g, '&nbsp;'),
            isBold ? 'font-weight:700' : '',
          ),
        );
        const page = Buffer.from(doc(p(span('&nbsp;'), ...spans)));
        const { blocks } = await importHtml('a.html', page, { account: new Account() });
        const { runs } = blocks.at(-1);
        expect(runs.map(({ text }) => text).join('')).toBe(sentence);
        expect(textOf(runs)).toBe(sentence);
      }),
    );
  });

  test('entities are decoded once, and an author’s own no-break space stays', async () => {
    expect(
      await bodyOf(p('&ldquo;Gr&uuml;&szlig;e&rdquo; &#128512; &amp;lt; &lt;b&gt; 5&nbsp;km')),
    ).toBe('<p>“Grüße” 😀 &amp;lt; &lt;b> 5\u00a0km</p>');
  });

  test('a tab or a control character is a space', async () => {
    expect(await bodyOf(p('a&#11;b\t c'))).toBe('<p>a b c</p>');
  });

  test('blank paragraphs and page breaks go; soft breaks, repeats and rules stay', async () => {
    const blanks = p(span('')) + p(span('&nbsp;')) + p(span('<br>'));
    const pageBreak = '<hr style="page-break-before:always;display:none;">';
    expect(
      await bodyOf(`${p('Row,<br>row')}${blanks}${p('Go')}${p('Go')}${pageBreak}<hr>${p('End')}`),
    ).toBe('<p>Row,<br>row</p><p>Go</p><p>Go</p><hr><p>End</p>');
  });
});

describe('chapters', () => {
  test('h1 and h2 make one sequence, with repeats and empty chapters; h3 to h6 stay within', async () => {
    const { titles, html } = await compile(
      `${h1('Part')}<h2>Night</h2><h3>Dusk</h3>${p('a')}<h6>Late</h6><h4>&nbsp;</h4><h2>Night</h2>${p('b')}`,
    );
    expect(titles).toEqual(['Part', 'Night', 'Night']);
    expect(html).toEqual(['', '<h3>Dusk</h3><p>a</p><h6>Late</h6>', '<p>b</p>']);
  });

  test('a heading in a list item or a table starts a chapter', async () => {
    const { titles, html } = await compile(
      `<ol class="lst-kix_a-0 start"><li>${h1('First', 'h.1')}</li></ol>${p('a')}<table><tr><td>${h1('Second')}${p('b')}</td></tr></table>`,
    );
    expect(titles).toEqual(['First', 'Second']);
    expect(html).toEqual(['<p>a</p>', '<p>b</p>']);
  });

  test.each(['', '&nbsp;', '&#8203;'])(
    'a heading of a picture and "%s" starts none',
    async (text) => {
      const files = { 'images/a.png': await png() };
      const { titles, book } = await compile(h1('One') + h1(img('images/a.png') + text), '', files);
      expect(titles).toEqual(['One']);
      expect(book.pictures).toHaveLength(1);
    },
  );

  test('title paragraphs name the book and stand in the Intro', async () => {
    const { book, titles, html } = await compile(
      `<p class="title">The</p>${p('')}<p class="title">Goose</p><p class="subtitle" style="color:#666666">A tale</p>${h1('One')}`,
    );
    expect([book.title, titles]).toEqual(['The Goose', ['Intro', 'One']]);
    expect(html[0]).toContain('<p class="parlour-book-subtitle">A tale</p>');
  });

  test('a book without headings is told how to get some', async () => {
    const { titles, warnings } = await compile(p('a'));
    expect(titles).toEqual(['Intro']);
    expect(warnings).toEqual([expect.stringContaining('Heading 1')]);
  });
});
