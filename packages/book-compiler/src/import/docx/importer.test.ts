import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawing, paragraph, run, styled, wordFile } from '../../fixtures/formats.js';
import { buildBook, colourAt, distance } from '../../fixtures/library.js';
import { plain, png } from '../../fixtures/manuscript.js';

const build = (body, parts) =>
  buildBook({ 'Story.docx': wordFile(styled('Heading1', 'One') + body, parts) });
const bodyOf = async (body, parts) => {
  const { html, warnings } = await build(body, parts);
  expect(warnings).toEqual([]);
  return html[0];
};
const style = (id, name, more = '') =>
  `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${more}</w:style>`;

test('a heading is known by its name, its outline level or the style that it is based on', async () => {
  const styles =
    style('a', 'Überschrift 1') +
    style('b', 'Luku', '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>') +
    style('c', 'My chapter', '<w:basedOn w:val="b"/>') +
    style('d', 'Loop', '<w:basedOn w:val="d"/>');
  const { titles } = await build(['a', 'b', 'c', 'd'].map((id) => styled(id, id)).join(''), {
    styles,
  });
  expect(titles).toEqual(['One', 'a', 'b', 'c']);
});

test('emphasis comes from styles too, and colour and direction are kept', async () => {
  const styles = style('e', 'Emphasis', '<w:rPr><w:i/></w:rPr>');
  const body =
    paragraph(
      run('a', '<w:rStyle w:val="e"/>') +
        run('b', '<w:rStyle w:val="e"/><w:i w:val="0"/>') +
        run('c', '<w:highlight w:val="yellow"/>'),
    ) + paragraph(run('שלום'), '<w:bidi/>');
  expect(await bodyOf(body, { styles })).toMatch(
    /^<p><em>a<\/em>b<mark[^>]*>c<\/mark><\/p><p dir="rtl">שלום<\/p>$/,
  );
});

test('changes read as accepted, and nothing private is published or quoted', async () => {
  const gone = (runs) => `<w:del>${runs}</w:del>`;
  const body =
    paragraph(
      run('Go ') + gone(`${run('secret')}<w:r><w:footnoteReference w:id="1"/></w:r>`),
      '<w:rPr><w:del/></w:rPr>',
    ) +
    paragraph(
      `<w:ins>${run('on')}</w:ins><w:moveFrom>${run('secret')}</w:moveFrom>${run('secret', '<w:vanish/>')}`,
    ) +
    `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph(run('secret'))}</w:tc></w:tr></w:tbl>`;
  const secret = paragraph(run('secret'));
  const { html, report, library } = await build(body, {
    comments: `<w:comment>${secret}</w:comment>`,
    footnotes: `<w:footnote w:id="1">${secret}</w:footnote>`,
    header: paragraph(run('Draft') + gone(run('secret'))),
  });
  expect(html).toEqual(['<p>Go on</p>']);
  expect(report.omitted).toEqual([
    'a running header or footer: "Draft"',
    '4 tracked deletions, never published',
    '1 hidden passage, never published',
    '1 comment, never published',
  ]);
  expect(JSON.stringify([library.published(), report])).not.toContain('secret');
});

test('only the cropped part of a picture is published, anywhere', async () => {
  const half = { input: await png('red', 40, 40), left: 0, top: 0 };
  const picture = await plain(80, 40, 'blue').composite([half]).png().toBuffer();
  const { library } = await build(paragraph(drawing('Sea', 'picture', 'l="50000"')), { picture });
  const pictures = Object.entries(library.published()).filter(([name]) =>
    /\.(jpg|webp|png)$/.test(name),
  );
  expect(pictures.length).toBeGreaterThan(2);
  for (const [name, content] of pictures) {
    const shown = await sharp(Buffer.from(content, 'latin1')).png().toBuffer();
    expect(distance(await colourAt(shown, 0.1, 0.5), [0, 0, 255]), name).toBeLessThan(20);
  }
});

test('a linked picture is not fetched, even from the book’s own folder', async () => {
  const file = wordFile(paragraph(run('a') + drawing('', 'out')), {
    links: [['out', 'image', 'a.png', 'External']],
  });
  const { book, warnings } = await buildBook({ 'Story.docx': file, 'a.png': await png() });
  expect([book.pictures, warnings[0]]).toEqual([
    [],
    expect.stringContaining('not within the document'),
  ]);
});

test('links are read from fields and bookmarks, and a table of contents is reported', async () => {
  const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const { html, report } = await build(
    styled('TOC1', 'One 3') +
      paragraph(
        `${field('begin')}<w:r><w:instrText>HYPERLINK "https://a.example"</w:instrText></w:r>${field('separate')}${run('out')}${field('end')}`,
      ) +
      paragraph(
        `<w:bookmarkStart w:name="here"/><w:hyperlink w:anchor="here">${run('in')}</w:hyperlink>`,
      ),
  );
  expect(html[0]).toMatch(/href="https:\/\/a.example"[^>]*>out.*href="#chapter=1&amp;at=1">in/);
  expect(report.omitted).toEqual(['a printed table of contents: "One 3"']);
});

test('quotations, code, text boxes and merged cells keep their shape', async () => {
  const box = `<w:drawing><w:txbxContent>${paragraph(run('Box'))}</w:txbxContent></w:drawing>`;
  const cell = (merge, text) =>
    `<w:tr><w:tc><w:tcPr><w:vMerge ${merge}/></w:tcPr>${paragraph(run(text))}</w:tc></w:tr>`;
  const html = await bodyOf(
    styled('Quote', 'a') +
      styled('Quote', 'b') +
      styled('Code', 'if x:') +
      styled('Code', '  y') +
      paragraph(
        `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
      ) +
      `<w:tbl>${cell('w:val="restart"', 'c')}${cell('', '')}</w:tbl>`,
  );
  expect(html).toMatch(
    /^<blockquote><p>a<\/p><p>b<\/p><\/blockquote><pre[^>]*><code>if x:\n {2}y<\/code><\/pre><p>Box<\/p><div.*<td rowspan="2">c</,
  );
});

test('words in a place that the importer does not know are reported', async () => {
  const { warnings } = await build(
    paragraph(`${run('a ')}<w:r><w:novelty><w:t>stowaway</w:t></w:novelty></w:r>`),
  );
  expect(warnings).toEqual([expect.stringMatching(/could not be carried.*"stowaway"/)]);
});
