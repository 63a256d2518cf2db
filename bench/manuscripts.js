// How a build grows with the text, in each format.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { FORMATS, writeStory } from '../packages/book-compiler/src/fixtures/formats.js';
import { CLI, measure } from './library/measure.js';
import { round, verdict } from './report.js';

const WORDS =
  'the a mule salt road town lamp river asleep packed walked slowly over under dawn'.split(' ');

/** Each chapter has some 2,000 words, with emphasis, notes, a list and a table. */
function storyOf(chapters) {
  let seed = 1;
  const words = (count) =>
    Array.from(
      { length: count },
      () => WORDS[(seed = (seed * 48271) % 2147483647) % WORDS.length],
    ).join(' ');
  const paragraph = (_, place) => ({
    p: [
      `${words(30)} `,
      { i: words(2) },
      ` ${words(16)} `,
      { b: words(2) },
      '.',
      ...(place % 10 ? [] : [{ note: words(8) }]),
    ],
  });
  return Array.from({ length: chapters }, (_, chapter) => [
    { h1: `Chapter ${chapter + 1}` },
    ...Array.from({ length: 39 }, paragraph),
    { ul: [words(4), words(4)] },
    {
      table: [
        [words(1), words(1)],
        [words(3), words(3)],
      ],
    },
  ]).flat();
}

function build(format, chapters) {
  const root = mkdtempSync(path.join(tmpdir(), 'parlour-bench-'));
  try {
    const book = path.join(root, 'book');
    mkdirSync(book);
    for (const [name, content] of Object.entries(writeStory(format, storyOf(chapters)))) {
      writeFileSync(path.join(book, name), content);
    }
    return measure(CLI, 'build', book, '--out', path.join(root, 'site'));
  } finally {
    rmSync(root, { recursive: true });
  }
}

export function run() {
  for (const format of FORMATS) {
    const [small, large] = [25, 250].map((chapters) => build(format, chapters));
    const growth = ['CPU s', 'MB'].map((key) => ({ key, ratio: large[key] / small[key] }));
    const said = growth.map(
      ({ key, ratio }) => `${round(small[key])} to ${round(large[key])} ${key} (${round(ratio)}×)`,
    );
    verdict(
      `${format}, from 50,000 to 500,000 words, at most 10×: ${said.join(', ')}`,
      growth.every(({ ratio }) => ratio <= 10),
    );
  }
}
