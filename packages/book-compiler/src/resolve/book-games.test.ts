import { selectAll } from 'hast-util-select';
import { expect, test } from 'vitest';
import { compile, parse } from '../fixtures/library.js';
import { p } from '../fixtures/manuscript.js';

const pairs = {
  id: 'memory-pairs',
  version: 1,
  parseConfig: ({ deck }) =>
    deck ? { ok: false, reason: 'bad-deck' } : { ok: true, value: { deck, pairs: 6 } },
};
const FILES = {
  'enemy_metadata.json': {
    'images/a.jpg': { name: 'Mr. O’Newt', magicType: 'Fire', physicality: 'Light' },
  },
  'contents/goose_chase/goose_chase.html': 'Honk',
};

async function embedOf(line) {
  const { html, warnings } = await compile(p('Text.') + p(`[[game: ${line}]]`), '', FILES, {
    games: [pairs],
  });
  const [game] = selectAll('[data-embed]', parse(html[0])).map(({ properties }) => properties);
  return game ? [game.dataEmbed, game.dataName, JSON.parse(game.dataConfig)] : warnings.join();
}

const FIGHT = ['fight', 'Mr. O’Newt', { id: 'Mr. O’Newt', stats: expect.anything() }];

test.each([
  ['Fill the Gaps', ['fill-the-gaps', 'Fill The Gaps', {}]],
  ['goose_chase', ['own-game', 'Goose Chase', { href: 'contents/goose_chase/goose_chase.html' }]],
  ["fight mr o'newt", FIGHT],
  ['magic-combat enemy=“Mr. O’Newt”', FIGHT],
  ['Mr. O’Newt', FIGHT],
  ['memory-pairs deck=Images pairs=3', ['memory-pairs', undefined, { deck: 'pictures', pairs: 3 }]],
  ['fight Toad', expect.stringMatching(/Name one of the enemies.*Mr. O’Newt/)],
  ['anagrams words=3', expect.stringContaining('has no settings')],
])('[[game: %s]]', async (line, expected) => {
  expect(await embedOf(line)).toEqual(expected);
});
