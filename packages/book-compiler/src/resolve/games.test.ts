import { parseSettings, wholeNumber } from '@parlour/core';
import { selectAll } from 'hast-util-select';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { buildBook, compile, parse } from '../fixtures/library.js';
import { h1, img, p, png, span, STORY } from '../fixtures/manuscript.js';

describe('enemies', () => {
  const newt = { name: 'Oven Newt', magicType: 'Fire', physicality: 'Light' };
  const [first, second] = [1, 2].map((n) => p(img(`images/image${n}.png`)));
  async function fight(body, enemies) {
    const built = await compile(body, '', {
      'images/image1.png': await png(),
      'images/image2.png': await png('red'),
      'enemy_metadata.json': enemies,
    });
    return { ...built, ids: built.book.pictures.map(({ enemy }) => enemy?.id) };
  }

  test.each(['images/image2.jpg', 'images/image2.png', '.\\Images\\IMAGE2.JPEG'])(
    'the key %s binds its picture, and the report says where',
    async (key) => {
      const { ids, report, book, warnings } = await fight(h1('One') + first + h1('Two') + second, {
        [key]: newt,
      });
      expect([ids, warnings]).toEqual([[undefined, 'Oven Newt'], []]);
      expect(book.pictures[1].enemy.stats).toMatchObject({ name: 'Oven Newt', lives: 1 });
      expect(report.enemies).toEqual(['Oven Newt: images/image2.png, in "Two"']);
    },
  );

  test.each([
    [
      first +
        p(span('[[Enemy:&nbsp;'), span('&ldquo;oven', 'font-weight:700'), span(' newt&rdquo;]]')),
    ],
    [p(img('images/image1.png'), '<br>[[enemy: Oven Newt]]')],
    [p(img('images/image1.png'), '[[enemy: Oven Newt]]')],
  ])('a line under a picture binds it whatever the key, and is not shown (%#)', async (lines) => {
    const { ids, html, warnings } = await fight(h1('One') + lines + second, {
      'images/image2.jpg': newt,
    });
    expect([ids, warnings]).toEqual([['Oven Newt', undefined], []]);
    expect(html[0]).not.toMatch(/newt/i);
  });

  test('namesakes stay apart', async () => {
    const { ids } = await fight(h1('One') + first + second, {
      'images/image1.jpg': newt,
      'images/image2.jpg': newt,
    });
    expect(ids).toEqual(['Oven Newt', 'Oven Newt 2']);
  });

  test.each([
    [{ magicType: 'Cheese' }, /Oven Newt.*magicType.*Cheese/],
    [{ physicality: undefined }, /Oven Newt.*physicality/],
    [{ lives: 'two' }, /Oven Newt.*lives/],
    [{ magicConfig: { givesBonus: [true] } }, /Oven Newt.*givesWeakness/],
    [{ powerBonus: 9 }, /Oven Newt.*cannot be beaten/],
  ])('%j is reported by enemy and field, and the others still fight', async (change, message) => {
    const { ids, warnings } = await fight(h1('One') + first + second, {
      'images/image1.jpg': { ...newt, ...change },
      'images/image2.jpg': { ...newt, name: 'Other' },
    });
    expect(warnings).toEqual([expect.stringMatching(message)]);
    expect(ids[1]).toBe('Other');
  });

  test('a key without a picture, an unknown name and a line without a picture are reported', async () => {
    const { warnings } = await fight(
      h1('One') + first + p('[[enemy: Nobody]]') + h1('Two') + p('[[enemy: Oven Newt]]'),
      { 'images/image9.jpg': newt },
    );
    expect(warnings).toEqual([
      expect.stringMatching(/"One".*Nobody/),
      expect.stringMatching(/"Two".*no picture above/),
      expect.stringMatching(/Oven Newt.*images\/image9.jpg/),
    ]);
  });
});

describe('game lines', () => {
  const settings = v.object({
    width: v.optional(wholeNumber(2, 9), 5),
    skinName: v.optional(v.string(), 'plain'),
  });
  const games = [
    { id: 'tile-hunt', version: 1, parseConfig: (input) => parseSettings(settings, input) },
  ];
  async function embed(...lines) {
    const built = await compile(
      h1('Cellar') + lines.map((line) => p(line)).join(''),
      '',
      {},
      { games },
    );
    const embeds = selectAll('.parlour-book-game', parse(built.html[0])).map(
      ({ properties }) => properties,
    );
    return { ...built, embeds };
  }

  test.each([
    '[[game: tile-hunt width=8 skinName="old oak"]]',
    `${span('[')}${span('[ga', 'font-style:italic')}${span('me:&nbsp;tile-hunt&nbsp;width=8 skinName=&ldquo;old&nbsp;oak&rdquo;]]&nbsp;')}`,
    '[[ Game: Tile Hunt, Width = 8, skinname = &lsquo;old oak&rsquo; ]]',
    '[[game:tileHunt width=8,skinName=&bdquo;old oak&ldquo;]]',
    'Before<br>[[game: tile&ndash;hunt width=8 skinName="old oak"]]<br>After',
  ])('%s is read', async (line) => {
    const { embeds, warnings, read } = await embed(line);
    expect(warnings).toEqual([]);
    expect(embeds.map(({ dataEmbed, dataConfig }) => [dataEmbed, JSON.parse(dataConfig)])).toEqual([
      ['tile-hunt', { width: 8, skinName: 'old oak' }],
    ]);
    expect(read('search.json') + read('interactive_book_parapragh_texts.json')).not.toMatch(
      /hunt/i,
    );
  });

  test('each has its own save, which outlasts edits round it', async () => {
    const savesOf = async (...lines) =>
      (await embed(...lines)).embeds.map(({ dataSave }) => dataSave);
    const line = '[[game: tile-hunt]]';
    const saves = await savesOf(line, line);
    expect(new Set(saves).size).toBe(2);
    expect((await savesOf('New', '[[game: tile-hunt width=3]]', line, line)).slice(1)).toEqual(
      saves,
    );
  });

  test.each([
    ['[[game: chess]]', /no game "chess".*tile-hunt/],
    ['[[game: tile-hunt width=80]]', /does not take 80 for width/],
    ['[[game: tile-hunt depth=3]]', /no setting "depth".*width, skinName/],
    ['[[game: tile-hunt width=3 big]]', /"big" is not a setting/],
    ['Play [[game: tile-hunt]] now', /line of its own/],
    ['[[game tile-hunt]]', /line of its own/],
  ])('%s gives a warning that names the chapter', async (line, message) => {
    const { embeds, warnings } = await embed(line);
    expect([embeds, warnings]).toEqual([[], [expect.stringMatching(message)]]);
    expect(warnings[0]).toContain('"Cellar"');
  });
});

test('an author’s own games are copied and listed, and old copies of ours are not', async () => {
  const { book, read, library, warnings } = await buildBook({
    'a.html': STORY,
    'contents/shared.css': 'p{}',
    'contents/word_cloud/word_cloud.html': 'old',
    'contents/goose_chase/goose_chase.html': '<script src="js/go.js"></script>',
    'contents/goose_chase/help.html': 'help',
    'contents/goose_chase/js/go.js': 'go()',
    'contents/quiz #2/index.html': 'quiz',
    'contents/muddle/a.html': 'a',
    'contents/muddle/b.html': 'b',
  });
  expect(book.contents).toEqual([
    { name: 'Goose Chase', href: 'contents/goose_chase/goose_chase.html' },
    { name: 'Quiz #2', href: 'contents/quiz%20%232/index.html' },
  ]);
  expect([read('contents/shared.css'), read('contents/goose_chase/js/go.js')]).toEqual([
    'p{}',
    'go()',
  ]);
  expect(library.has('books/tale/contents/word_cloud')).toBe(false);
  expect(warnings).toEqual([expect.stringContaining('muddle.html')]);
});
