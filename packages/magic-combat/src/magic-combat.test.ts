import { readFileSync } from 'node:fs';
import { createMatch, playMove } from '@parlour/core';
import { checkConformance, memoryStorage, openTestSession, unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  canBeBeaten,
  COUNTERS,
  ELEMENTS,
  magicCombat as game,
  matchupOf,
  SPELLS,
  STRENGTHS,
} from './index.ts';

function foe(types, physicality, { lives, powerBonus, ...flags } = {}) {
  const magicType = types.split('+');
  const all = magicType.map(() => true);
  const usual = {
    givesWeakness: all,
    givesBonus: all,
    weaknessesCompound: true,
    strengthsCompound: true,
  };
  const magicConfig = Object.keys(flags).length > 0 ? { ...usual, ...flags } : undefined;
  return { name: 'Foe', magicType, physicality, lives, powerBonus, magicConfig };
}

const start = (enemy, energy = 5) =>
  unwrap(createMatch(game, { config: { enemy, energy }, seed: 's' }));
function moveOf(words) {
  const [strength, element] = words.split(' ');
  return element ? { type: 'attack', strength, element } : { type: 'flee' };
}
const attempt = (match, words) => playMove(game, match, { move: moveOf(words) });
const play = (match, ...moves) => moves.reduce((so, words) => unwrap(attempt(so, words)), match);
const viewOf = ({ state }) => game.view(state, 0);

const water = foe('Water', 'Light');
const earth = foe('Earth', 'Heavy');
const wight = foe('Undead+Darkness', 'Heavy', {
  powerBonus: 1,
  lives: 2,
  weaknessesCompound: false,
});
const phoenix = foe('Fire+Sun', 'Heavy', { powerBonus: 1, lives: 2, givesWeakness: [true, false] });
const squall = foe('Lightning+Wind', 'Light', {
  powerBonus: 1,
  lives: 3,
  givesBonus: [false, false],
  givesWeakness: [false, true],
});
const dragon = foe('Darkness+Fire+Wind', 'Heavy', {
  powerBonus: 1,
  lives: 3,
  weaknessesCompound: false,
});

// Each step is the attack, then both scores, the result and the energy after it.
test.each([
  [1, water, 5, ['Medium Storm: 4-3 victory 6']],
  [2, water, 5, ['Light Earth: 1-1 draw 5']],
  [3, water, 5, ['Light Fire: 1-3 loss 3']],
  [4, earth, 5, ['Medium Water: 2-3 loss 4']],
  [5, earth, 5, ['Heavy Storm: 3-5 loss 2']],
  [6, earth, 1, ['Heavy Trees: 5-3 victory 1']],
  [7, foe('Sun+Wind', 'Medium', { givesBonus: [true, false] }), 5, ['Heavy Fire: 3-2 victory 5']],
  [8, foe('Fire+Wind', 'Heavy'), 5, ['Medium Water: 6-3 victory 6']],
  [9, foe('Fire+Wind', 'Heavy', { weaknessesCompound: false }), 5, ['Medium Water: 4-3 victory 6']],
  [10, foe('Water+Earth', 'Light'), 5, ['Medium Storm: 4-5 loss 4']],
  [
    11,
    foe('Water+Earth', 'Light', { strengthsCompound: false }),
    5,
    ['Medium Storm: 4-3 victory 6'],
  ],
  [12, wight, 5, ['Medium Sun: 4-4 draw 5']],
  [13, wight, 5, ['Heavy Life: 5-6 loss 3']],
  [14, phoenix, 5, ['Heavy Water: 5-4 hit 4', 'Heavy Wind: 5-4 victory 6']],
  [15, phoenix, 1, ['Heavy Water: 5-4 defeat 0']],
  [
    16,
    squall,
    5,
    ['Light Water: 3-2 hit 5', 'Light Water: 3-2 hit 5', 'Light Water: 3-2 victory 8'],
  ],
  [17, dragon, 5, ['Heavy Water: 5-4 hit 4', 'Heavy Sun: 5-4 hit 3', 'Heavy Life: 5-4 victory 5']],
  [
    18,
    dragon,
    5,
    ['Light Trees: 1-6 loss 3', 'Light Trees: 1-6 loss 1', 'Light Trees: 1-6 defeat 0'],
  ],
])('worked example %i', (_, enemy, energy, steps) => {
  let match = start(enemy, energy);
  for (const step of steps) {
    const [words, expected] = step.split(': ');
    match = play(match, words);
    const { last, result, energy: left } = viewOf(match);
    const scores = `${last.scores.player.total}-${last.scores.enemy.total}`;
    expect(`${scores} ${result ?? last.verdict} ${left}`).toBe(expected);
    expect(game.outcome(match.state)).toEqual(
      { victory: { winners: [0] }, defeat: { winners: [] } }[result] ?? null,
    );
  }
});

test('a hit that uses the last energy takes its life, and is still a Defeat', () => {
  expect(viewOf(play(start(phoenix, 1), 'Heavy Water'))).toMatchObject({
    lives: 1,
    last: { verdict: 'hit' },
    result: 'defeat',
  });
});

test.each([
  [earth, 'Water'],
  [wight, 'Sun'],
  [foe('Fire', 'Light', { lives: 2 }), 'Wind'],
])('a spent element cannot be recast at any strength, whatever it did (%#)', (enemy, element) => {
  const match = play(start(enemy), `Medium ${element}`);
  expect(viewOf(match).spent).toEqual([element]);
  for (const strength of STRENGTHS) {
    expect(attempt(match, `${strength} ${element}`)).toEqual({
      ok: false,
      reason: 'element-spent',
    });
  }
});

test('a blow accounts for every part of both scores, and for Heavy’s cost', () => {
  expect(viewOf(play(start(wight), 'Heavy Life')).last).toEqual({
    type: 'attack',
    element: 'Lifeforce',
    strength: 'Heavy',
    scores: {
      player: { strength: 3, weakness: 2, total: 5 },
      enemy: { physicality: 3, power: 1, bonus: 2, total: 6 },
    },
    verdict: 'loss',
    cost: 1,
    loss: 1,
    reward: 0,
  });
});

test('fleeing costs 1 energy and restores lives and elements', () => {
  expect(viewOf(play(start(phoenix), 'Heavy Water', 'flee'))).toMatchObject({
    energy: 3,
    lives: 2,
    spent: [],
    result: null,
  });
});

test('fleeing to no energy is a Defeat', () => {
  expect(game.outcome(play(start(water, 1), 'flee').state)).toEqual({ winners: [] });
});

test('a Victory over negative power never leaves less than no energy', () => {
  const match = play(start(foe('Water', 'Light', { powerBonus: -3 }), 2), 'Light Sun');
  expect(viewOf(match)).toMatchObject({ result: 'victory', energy: 0, last: { reward: -2 } });
});

test('there are 15 arrows, and two mutual pairs', () => {
  const arrows = ELEMENTS.flatMap((from) => COUNTERS[from].map((to) => [from, to]));
  expect(arrows).toHaveLength(15);
  expect(arrows.filter(([from, to]) => from < to && COUNTERS[to].includes(from))).toEqual([
    ['Lightning', 'Water'],
    ['Lifeforce', 'Undead'],
  ]);
});

test('an element is an advantage, a threat, both or neither', () => {
  const { enemy } = viewOf(start(foe('Water+Earth', 'Light')));
  const kinds = ['Trees', 'Fire', 'Lightning', 'Sun'].map((spell) => matchupOf(enemy, spell).kind);
  expect(kinds).toEqual(['advantage', 'threat', 'double-edged', 'neutral']);
});

test.each(['Light Darkness', 'Light Undead', 'Light Ice', 'Mighty Water'])(
  '%s is no move',
  (words) => {
    expect(attempt(start(water), words)).toEqual({ ok: false, reason: 'bad-move' });
  },
);

test.each([
  [{ energy: 0 }, 'bad-energy'],
  [{ energy: 1.5 }, 'bad-energy'],
  [{ enemy: { name: 'Nobody' } }, 'bad-enemy'],
  [{ enemy: null }, 'bad-enemy'],
  [{ enemy: water, resume: { lives: 2, spent: [] } }, 'bad-resume'],
  [{ lives: 3 }, 'unknown-setting'],
])('%j is refused as %s', (config, reason) => {
  expect(game.parseConfig(config)).toEqual({ ok: false, reason });
});

test('with no config there is an enemy that can be beaten, and 5 energy', () => {
  const { enemy, energy } = unwrap(game.parseConfig(undefined));
  expect([canBeBeaten(enemy), energy]).toEqual([true, 5]);
});

const flags = fc.array(fc.boolean(), { maxLength: 4 });
const enemies = fc.record({
  name: fc.constant('Foe'),
  magicType: fc.array(fc.constantFrom(...ELEMENTS), { minLength: 1, maxLength: 4 }),
  physicality: fc.constantFrom(...STRENGTHS),
  lives: fc.integer({ min: 1, max: 9 }),
  powerBonus: fc.integer({ min: -2, max: 3 }),
  magicConfig: fc.option(
    fc.record({
      givesWeakness: flags,
      givesBonus: flags,
      weaknessesCompound: fc.boolean(),
      strengthsCompound: fc.boolean(),
    }),
  ),
});

const MOVES = [
  { type: 'flee' },
  ...SPELLS.flatMap((element) =>
    STRENGTHS.map((strength) => ({ type: 'attack', element, strength })),
  ),
];

test('a config reads back as itself', () => {
  fc.assert(
    fc.property(enemies, (enemy) => {
      const config = unwrap(game.parseConfig({ enemy }));
      expect(unwrap(game.parseConfig(JSON.parse(JSON.stringify(config))))).toEqual(config);
    }),
  );
});

function canWinFrom(state, seen = new Set()) {
  const key = SPELLS.reduce(
    (so, spell) => so * 2 + state.spent.includes(spell),
    state.lives * 100 + state.energy,
  );
  if (state.result || seen.has(key)) {
    return state.result === 'victory';
  }
  seen.add(key);
  return MOVES.some((move) => {
    const next = game.play(state, move, 0);
    return next.ok && canWinFrom(next.value, seen);
  });
}

test('canBeBeaten agrees with a search of every position', () => {
  const answers = new Set();
  // Five Heavy hits are all that a fresh start pays for, and eight elements allow eight Medium ones.
  const edges = [
    foe('Sun', 'Medium', { lives: 5 }),
    foe('Sun', 'Medium', { lives: 6 }),
    foe('Sun', 'Light', { lives: 8 }),
    foe('Sun', 'Light', { lives: 9 }),
  ];
  fc.assert(
    fc.property(enemies, (enemy) => {
      const { state } = start(enemy);
      answers.add(canBeBeaten(state.enemy));
      expect(canBeBeaten(state.enemy)).toBe(canWinFrom(state));
    }),
    { numRuns: 200, examples: edges.map((enemy) => [enemy]) },
  );
  expect(answers.size).toBe(2);
});

test('it keeps the contract', () => {
  const report = checkConformance(game, {
    configs: [
      {},
      { enemy: dragon, energy: 30 },
      { enemy: squall, hasPaid: true, resume: { lives: 1, spent: ['Sun'] } },
    ],
    matches: 10,
    chooseMove({ spent }, _, random) {
      const legal = MOVES.filter(({ element }) => !spent.includes(element));
      return legal[Math.floor(random() * legal.length)];
    },
  });
  expect(report.moves).toBeGreaterThan(report.matches);
});

test('a version 1 save opens whole, plays on and replays', async () => {
  const storage = memoryStorage();
  const saved = readFileSync(new URL('./fixtures/save-v1.json', import.meta.url), 'utf8');
  storage.setItem('parlour:save:magic-combat', saved);
  const session = openTestSession(game, { storage });
  expect(session.getSnapshot().view).toMatchObject({ energy: 4, lives: 1, spent: ['Water'] });
  await session.send(moveOf('Medium Wind'));
  expect(session.getSnapshot().outcome).toEqual({ winners: [0] });
  expect(unwrap(await session.history()).moves).toBe(2);
});

test('the score is the lives taken from the enemy', () => {
  const { state } = unwrap(
    createMatch(game, { config: { resume: { lives: 1, spent: [] } }, seed: '' }),
  );
  expect(game.score(state, 0)).toEqual({ points: 1, outOf: 2 });
});
