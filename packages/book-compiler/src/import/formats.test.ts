import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS, writeStory } from '../fixtures/formats.js';
import { buildBook } from '../fixtures/library.js';
import { png } from '../fixtures/manuscript.js';
import { Account } from './account.ts';

const withoutFileNames = (html) => html.replace(/ (src|srcset|sizes)="[^"]*"/g, '');

test('one story gives the same book in each format', async () => {
  const story = [
    { p: 'For Mo.' },
    { h1: 'Setting Out' },
    {
      p: [
        'Tam packed the ',
        { i: 'old' },
        ' mule',
        { note: 'Called Pepper.' },
        ' at ',
        { b: 'dawn' },
        ' & <left>.',
      ],
    },
    { ul: ['Bread', ['Rock ', { b: 'salt' }]] },
    { h3: 'The load' },
    {
      table: [
        ['What', 'Weight'],
        ['Salt', '40'],
      ],
    },
    { picture: 'A mule' },
    { h2: 'Night' },
    { ol: ['Stop', 'Sleep'] },
    { h1: 'Ärger im Tal' },
    { line: '[[game: toy size=3]]' },
    { p: ['Asleep.', { note: 'Quite.' }] },
  ];
  const games = [{ id: 'toy', version: 1, parseConfig: (value) => ({ ok: true, value }) }];
  const books = [];
  for (const format of FORMATS) {
    const { titles, html, warnings, book, report } = await buildBook(
      writeStory(format, story, await png()),
      { games },
    );
    expect([warnings, report.omitted], format).toEqual([[], []]);
    books.push({
      format,
      titles,
      html: html.map(withoutFileNames),
      pictures: book.pictures.length,
    });
  }
  expect(books).toEqual(FORMATS.map((format) => ({ ...books[0], format })));
  expect(books[0].titles).toEqual(['Intro', 'Setting Out', 'Night', 'Ärger im Tal']);
  expect(books[0].html.join('')).toMatch(
    /<em>old<\/em>.*<li>Rock <strong>.*<th>What.*alt="A mule".*Pepper.*<ol>.*data-embed="toy"/,
  );
});

test(
  'every word of any story is in its book, once, in each format',
  { timeout: 60_000 },
  async () => {
    // Each `@` becomes a word that stands nowhere else.
    const words = fc.constantFrom('@', '@ @', '@, "@" & @', '@ <@> 1. @*', '@ [@] _@_ | @');
    const run = fc.oneof(
      words,
      fc.constantFrom({ b: '@' }, { i: '@' }),
      fc.record({ note: words }),
    );
    const text = fc
      .array(run, { maxLength: 3 })
      .map((runs) => ['@', ...runs.flatMap((each) => [' ', each])]);
    const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
    const block = fc.oneof(
      ...['h1', 'h2', 'h3', 'p', 'p'].map((kind) => fc.record({ [kind]: text })),
      ...['ul', 'ol'].map((kind) => fc.record({ [kind]: some(text) })),
      fc.record({ table: some(fc.tuple(text, text)) }),
    );
    const property = fc.asyncProperty(
      fc.array(block, { minLength: 1, maxLength: 12 }),
      async (blocks) => {
        let count = 0;
        const typed = JSON.stringify(blocks).replaceAll('@', () => `wört${(count += 1)}x`);
        const wordsIn = (all) => all.match(/wört\d+x/g).sort();
        for (const format of FORMATS) {
          const { titles, html, report, warnings } = await buildBook(
            writeStory(format, JSON.parse(typed)),
          );
          expect(wordsIn([...titles, ...html, ...report.omitted].join()), format).toEqual(
            wordsIn(typed),
          );
          expect(
            warnings.filter((line) => !line.includes('no headings')),
            format,
          ).toEqual([]);
        }
      },
    );
    await fc.assert(property, { seed: 16, numRuns: 15 });
  },
);

test('the account minds a lost word, and not one that markup has joined or parted', () => {
  const account = new Account();
  account.hold('the light house keeper slept');
  account.cover('the lighthouse keep er');
  expect(account.lost()).toContain('slept');
  account.leaveOut('a footer', 'slept');
  expect([account.lost(), account.lines()]).toEqual([[], ['a footer: "slept"']]);
});
