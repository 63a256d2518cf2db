import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseAddress } from '@parlour/book';
import { selectAll } from 'hast-util-select';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { colourAt, distance, makeLibrary, parse, said, snapshot } from '../../fixtures/library.js';

const CASES = path.join(import.meta.dirname, '../../fixtures/books');
const APART = /^(p|h\d|br|li|td|th|aside|div)$/;

const isList = ({ tagName }) => tagName === 'ul' || tagName === 'ol';
const isNote = ({ tagName }) => tagName === 'aside';

/** Each character with the names of the elements round it. */
function letters(node, skip = () => false, within = []) {
  if (node.type === 'text') {
    return node.value.split('').map((letter) => ({ letter, within }));
  }
  const inner = node.children
    .filter((child) => !skip(child) && child.properties?.role !== 'doc-noteref')
    .flatMap((child) => letters(child, skip, [...within, node.tagName]));
  const gap = APART.test(node.tagName) ? [{ letter: ' ', within }] : [];
  return [...gap, ...inner, ...gap];
}

const spell = (found) => found.map(({ letter }) => letter).join('');
const textOf = (node, skip) => spell(letters(node, skip)).replace(/\s+/g, ' ').trim();

function itemsIn(node, depth = -1) {
  let number = Number(node.properties?.start ?? 1) - 1;
  return (node.children ?? []).flatMap((child) => {
    if (child.tagName !== 'li') {
      return itemsIn(child, depth + Number(isList(child)));
    }
    number = Number(child.properties.value ?? number + 1);
    const item = {
      text: textOf(child, isList),
      depth,
      number: node.tagName === 'ol' ? number : null,
    };
    return [item, ...itemsIn(child, depth)];
  });
}

/** Compares a published picture with its source, cropped and turned here. */
async function expectFraming(shown, source, { crop, rotate }) {
  const whole = await sharp(source).metadata();
  const [left, top, width, height] = (crop ?? [0, 0, 1, 1]).map((share, side) =>
    Math.round(share * (side % 2 ? whole.height : whole.width)),
  );
  const cropped = await sharp(source).extract({ left, top, width, height }).toBuffer();
  const wanted = await sharp(cropped).rotate(rotate).removeAlpha().png().toBuffer();
  const sizeOf = async (content) => (await sharp(content).metadata()).autoOrient;
  expect(await sizeOf(shown)).toEqual(await sizeOf(wanted));
  for (const point of [0.2, 0.8]) {
    const colours = await Promise.all([shown, wanted].map((each) => colourAt(each, point, point)));
    expect(distance(...colours)).toBeLessThan(20);
  }
}

test.each(readdirSync(CASES).filter((name) => /^\d/.test(name)))('%s', async (name) => {
  const folder = path.join(CASES, name);
  const expected = JSON.parse(readFileSync(path.join(folder, 'expected.json'), 'utf8'));
  const before = snapshot(folder);
  const site = makeLibrary();
  const report = await site.build({ books: folder });
  expect(report.ok).toBe(true);
  expect(snapshot(folder)).toEqual(before);

  const book = site.json(`books/${name}/book.json`);
  const trees = book.chapters.map(({ href }) => parse(site.read(`books/${name}/${href}`)));
  const all = (selector) =>
    trees.flatMap((tree, chapter) => selectAll(selector, tree).map((node) => ({ node, chapter })));
  expect(report.books[0].manuscript).toBe(expected.source);
  expect(book.chapters.map(({ title }) => title)).toEqual(expected.chapters);
  for (const { chapter, text, times } of expected.present) {
    expect(textOf(trees[chapter], isNote).split(text).length - 1, text).toBe(times);
  }
  for (const text of expected.absent) {
    expect([...expected.chapters, ...trees.map((tree) => textOf(tree))].join()).not.toContain(text);
  }

  const everyLetter = trees.flatMap((tree) => letters(tree));
  function emphasisOf(phrase) {
    const start = spell(everyLetter).indexOf(phrase);
    expect(start, phrase).toBeGreaterThan(-1);
    return everyLetter.slice(start, start + phrase.length).filter(({ letter }) => letter !== ' ');
  }
  const rules = {
    bold: (tags) => tags.includes('strong'),
    italic: (tags) => tags.includes('em'),
    plain: (tags) => !tags.includes('strong') && !tags.includes('em'),
  };
  for (const [key, holds] of Object.entries(rules)) {
    for (const phrase of expected[key]) {
      expect(
        emphasisOf(phrase).filter(({ within }) => !holds(within)),
        phrase,
      ).toEqual([]);
    }
  }

  const links = all('a:not([role])').map(({ node }) => {
    const { href } = node.properties;
    const chapter = href[0] === '#' ? parseAddress(href, trees.length).chapter : null;
    return { text: textOf(node), href: chapter === null ? href : null, chapter };
  });
  expect(links).toEqual(expected.links);

  const pictures = all('img');
  expect(pictures.map(({ node, chapter }) => [chapter, node.properties.alt])).toEqual(
    expected.images.map(({ chapter, alt }) => [chapter, alt]),
  );
  expect(site.json(`books/${name}/interactive_book_images.json`)).toEqual(
    expected.images.map(({ src }) => src.replace('.png', '.jpg')),
  );
  for (const [place, image] of expected.images.entries()) {
    const shown = path.join(site.out, 'books', name, pictures[place].node.properties.src);
    await expectFraming(shown, path.join(folder, image.src), image);
  }

  expect(trees.flatMap((tree) => itemsIn(tree))).toEqual(expected.listItems);
  const cellsOf = (row) => selectAll('td, th', row).map((cell) => textOf(cell));
  expect(all('table').map(({ node }) => selectAll('tr', node).map(cellsOf))).toEqual(
    expected.tables,
  );
  expect(all('aside').map(({ node, chapter }) => ({ chapter, text: textOf(node) }))).toEqual(
    expected.footnotes,
  );
  expect(all('hr')).toHaveLength(expected.sceneBreaks);
  for (const warning of expected.warnings) {
    expect(said(report.books[0].warnings).join('\n')).toContain(warning);
  }
});
