import { describe, expect, test } from 'vitest';
import { buildBook, compile } from '../../fixtures/library.js';
import { cite, h1, img, link, list, note, p, png, span, table } from '../../fixtures/manuscript.js';

const bodyOf = async (body, css) => (await compile(h1('One') + body, css)).html[0];

describe('links', () => {
  test('internal ones reach headings and bookmarks in any chapter', async () => {
    const { html, warnings } = await compile(
      h1('One', 'h.1') +
        p('See ', link('two', '#h.2'), ', ', link('mark', '#id.x'), ', ', link('deep', '#h.3')) +
        `<a id="id.top"></a>${h1('Two', 'h.2')}${p('a')}<a id="id.x"></a>${p('b')}<h3 id="h.3">c</h3>` +
        p(
          'Up ',
          link('here', '#id.top'),
          link('.', 'https://docs.google.com/document/d/x/edit#heading=h.1'),
        ),
    );
    expect([...html.join('').matchAll(/href="(.*?)"/g)].map(([, href]) => href)).toEqual([
      '#chapter=2',
      '#chapter=2&amp;at=1',
      '#chapter=2&amp;at=2',
      '#chapter=2',
      '#chapter=1',
    ]);
    expect(warnings).toEqual([]);
  });

  test('a dead one keeps its words, and a warning names it and its chapter', async () => {
    const { html, warnings } = await compile(h1('One') + p('See ', link('this', '#h.gone')));
    expect(html).toEqual(['<p>See this</p>']);
    expect(warnings).toEqual([expect.stringMatching(/"One".*"this".*#h\.gone/)]);
  });

  test.each([
    ['https://www.google.com/url?sa=D&amp;q=https://a.example/x%2By', 'https://a.example/x+y'],
    [
      'https://www.google.com/url?q=https://a.example/100%?b%3D1&amp;sa=D',
      'https://a.example/100%?b=1',
    ],
    ['https://www.google.com.a.example/url?q=https://b.example', null],
    ['https://www.google.com/search?q=geese', null],
  ])('%s is unwrapped only for that host', async (href, target) => {
    expect(await bodyOf(p(link('x', href)))).toContain(`href="${target ?? href}"`);
  });

  test('one cut into runs is one link, in the reader’s own look', async () => {
    const blue = 'color:#1155cc;text-decoration:underline';
    const part = (text, style) => span(`<a href="https://a.example">${text}</a>`, style);
    expect(await bodyOf(p(part('far ', blue), part('away', `${blue};font-weight:700`)))).toBe(
      '<p><a href="https://a.example" rel="noreferrer">far <strong>away</strong></a></p>',
    );
  });

  test('one on a picture or a chapter’s title is reported', async () => {
    const { warnings } = await compile(
      h1(link('One', 'https://a.example')) + p(link(img('images/a.png'), 'https://b.example')),
      '',
      { 'images/a.png': await png() },
    );
    expect(warnings).toEqual([
      expect.stringContaining('b.example'),
      expect.stringContaining('"One"'),
    ]);
  });
});

describe('a printed table of contents', () => {
  const story = h1('One', 'h.1') + p('a') + h1('Two', 'h.2') + p('b');
  const gap = '&nbsp;'.repeat(8);

  test.each([
    ['bare', (title, id) => p(link(title, id))],
    ['with pages in the link', (title, id) => p(link(`${title}${gap}3`, id))],
    ['with pages as links', (title, id) => p(link(title, id), span(gap), link('3', id))],
    ['with plain pages', (title, id) => p(link(title, id), span(`${gap}12`))],
  ])('goes when it is %s', async (_, line) => {
    const contents = line('One', '#h.1') + line('Two', '#h.2');
    const atFront = await compile(contents + story);
    expect([atFront.titles, atFront.warnings]).toEqual([['One', 'Two'], []]);
    expect((await compile(h1('Contents') + contents + story)).html[0]).toBe('');
  });

  test('a lone link right after it stays', async () => {
    const contents = p(link('One', '#h.1')) + p(link('Two', '#h.2'));
    const { html } = await compile(contents + p('') + p(link('Skip ahead', '#h.2')) + story);
    expect(html[0]).toBe('<p><a href="#chapter=3">Skip ahead</a></p>');
  });

  test('a lone link stays, and so does a choice of ways on', async () => {
    const choices = p(link('Run', '#h.1')) + p(link('Hide', '#h.2'));
    const { html } = await compile(p(link('Two', '#h.2')) + story + choices);
    expect(html[0]).toBe('<p><a href="#chapter=3">Two</a></p>');
    expect(html[2]).toMatch(/Run.*Hide/);
  });
});

describe('notes, comments, headers and footers', () => {
  const header = `<div>${p('Head')}</div>`;
  const footer = `<div>${p('Foot')}</div>`;
  const notes = `<hr>${note(1, 'Noted.')}`;
  const comment = note(1, 'Secret', 'cmnt');
  const pageBreak = '<hr style="page-break-before:always;display:none;">';

  test.each([
    [footer + notes + comment],
    [notes + footer + comment],
    [notes + comment + footer + p('')],
    [footer + pageBreak + notes],
  ])('are told apart in any order (%#)', async (ending) => {
    const { html } = await compile(`${header}${h1('One')}${p('a', cite(1))}<hr>${ending}`);
    expect(html).toEqual([
      '<p>a<sup><a href="#note-1" role="doc-noteref" data-note="1">1</a></sup></p><hr><aside id="note-1" role="doc-footnote" data-note="1"><p>Noted.</p></aside>',
    ]);
  });

  test('a header that is styled as a heading is no chapter', async () => {
    expect((await compile(`<div>${h1('Draft')}</div>${h1('One')}`)).titles).toEqual(['One']);
  });

  test('a page that is no export keeps the story in its divs', async () => {
    const { html } = await buildBook({
      'a.html': '<div><h1>One</h1><p>a</p></div><h1>Two</h1><div>b</div>',
    });
    expect(html).toEqual(['<p>a</p>', '<p>b</p>']);
  });

  test('a note cited from a heading, a list or a table goes to that chapter', async () => {
    const { titles, html } = await compile(
      h1(`One${cite(1)}`) +
        h1('Two') +
        list('ul', 'lst-kix_a-0', [`x${cite(2)}`]) +
        table([p('y', cite(3))]) +
        `<hr>${note(1, 'A')}${note(2, 'B')}${note(3, 'C')}`,
    );
    expect(titles).toEqual(['One', 'Two']);
    expect(html.map((each) => each.match(/id="note-\d"/g).length)).toEqual([1, 2]);
    expect(html.map((each) => each.match(/href="#note-\d"/g).length)).toEqual([1, 2]);
  });

  test('a marker without a note, and a note without a marker, are reported', async () => {
    const { html, warnings } = await compile(
      `${h1('One')}${p('a', cite(1))}<hr>${note(2, 'Lost')}`,
    );
    expect(html).toEqual(['<p>a</p>']);
    expect(warnings).toEqual([
      expect.stringContaining('"Lost"'),
      expect.stringContaining('marker'),
    ]);
  });

  test('no trace of a comment is in the site or the report', async () => {
    const mark = (n) => cite(n, 'cmnt');
    const more =
      p('secret '.repeat(60)) + h1('secret') + p(img('images/secret.png'), link('secret', '#h.x'));
    const comments = [1, 2, 3, 4].map((n) => note(n, 'secret', 'cmnt', more)).join('');
    const { library, report, html } = await compile(
      `<!-- secret -->${h1(`One${mark(1)}`)}${p('go', mark(2), 'ose', cite(1))}${table([p('x', mark(3))])}<hr>${note(1, `Noted${mark(4)}`)}${comments}`,
      '',
      {
        'images/secret.png': await png(),
        'poem.html': `Wick${mark(1)}${note(1, 'secret', 'cmnt')}`,
      },
    );
    expect(html[0]).toContain('<p>goose<sup>');
    expect(JSON.stringify([library.published(), report])).not.toMatch(/secret|cmnt|\[[1-4]\]/);
  });
});

describe('lists', () => {
  test('numbering resumes, restarts under each parent and keeps its numerals', async () => {
    const css = '.lst-kix_a-1>li:before{content:"" counter(lst-ctn-kix_a-1,lower-latin) ". "}';
    const body = [
      list('ol', 'lst-kix_a-0 start', ['A'], 'start="1"'),
      list('ol', 'lst-kix_a-1 start', ['B', 'C'], 'start="1"'),
      list('ol', 'lst-kix_a-0', ['D'], 'start="2"'),
      list('ol', 'lst-kix_a-1 start', ['E'], 'start="1"'),
      p('Pause'),
      list('ol', 'lst-kix_a-0', ['F']),
      list('ol', 'lst-kix_b-0 start', ['G']),
    ];
    expect(await bodyOf(body.join(''), css)).toBe(
      '<ol><li>A<ol type="a"><li>B</li><li>C</li></ol></li><li>D<ol type="a"><li>E</li></ol></li></ol><p>Pause</p><ol start="3"><li>F</li></ol><ol><li>G</li></ol>',
    );
  });

  test('one that starts deep keeps its depth', async () => {
    expect(await bodyOf(list('ul', 'lst-kix_a-1', ['A']))).toBe(
      '<ul role="none"><ul><li>A</li></ul></ul>',
    );
  });

  test('nest by margin or by markup where there are no classes', async () => {
    const item = (text, points) => `<ul><li style="margin-left:${points}pt">${text}</li></ul>`;
    const nested = '<ul><li>A<ul><li>B</li></ul></li></ul>';
    expect(await bodyOf(item('A', 36) + item('B', 72))).toBe(nested);
    expect(await bodyOf(nested)).toBe(nested);
  });
});

test('a table keeps its spans, shading, paragraphs and inner tables', async () => {
  const html = await bodyOf(
    `<table><tr><td rowspan="2" style="background-color:#000080">${p('a')}</td><td>${p('b')}${p('b')}</td></tr><tr><td>${table([p('c')])}</td></tr></table>`,
  );
  expect(html).toMatch(/<td rowspan="2" style="background-color:#000080;color:#ffffff">a<\/td>/);
  expect(html).toContain('<td><p>b</p><p>b</p></td>');
  expect(html).toContain('<table><tbody><tr><td>c</td></tr></tbody></table></div></td>');
});
