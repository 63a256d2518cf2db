import { readFileSync } from 'node:fs';
import { advance, createLocalSession, createMatch, playMove, unnamedPlayers } from '@parlour/core';
import {
  checkConformance,
  manualClock,
  memoryStorage,
  openTestSession,
  unwrap,
} from '@parlour/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryPairsBot } from './bot.ts';
import { isMatch } from './deck.ts';
import { memoryPairs as game, PAIR_COUNTS } from './index.ts';
import { starsFor } from './stars.ts';

const DECKS = [
  { deck: 'abacus-numeral' },
  { deck: 'abacus-numeral', largest: 15 },
  ...['both', 5, 10].map((friends) => ({ deck: 'complement-pairs', friends })),
];
const EVERY_DECK = DECKS.flatMap((deck) => PAIR_COUNTS.map((pairs) => ({ ...deck, pairs })));

const start = (seats = 1, config = {}, seed = 'pairs') =>
  unwrap(createMatch(game, { config, seats, seed }));
const tryFlip = (match, card, seat = match.state.turn, now = match.now) =>
  playMove(game, match, { move: { type: 'flip', card }, seat, now });
const flips = (match, ...cards) => cards.reduce((so, card) => unwrap(tryFlip(so, card)), match);
const viewOf = (match) => game.view(match.state, 0);
const wait = (match, ms) => advance(game, match, match.now + ms);

/** The places of each pair: `[[a, a'], [b, b'], …]`. */
function pairsOf({ state: { cards } }) {
  const left = cards.map((_, place) => place);
  return Array.from({ length: cards.length / 2 }, () => {
    const first = left.shift();
    const at = left.findIndex((other) => isMatch(cards[first], cards[other]));
    return [first, left.splice(at, 1)[0]];
  });
}

function playOut(match, levels) {
  while (!game.outcome(match.state)) {
    const { state, revision, seed } = match;
    const request = { seen: game.seen(state), level: levels[state.turn], seed: seed + revision };
    match = flips(match, memoryPairsBot.choose(request).card);
    match = match.state.open.length === 2 ? wait(match, 1500) : match;
  }
  return match;
}

describe.each(EVERY_DECK)('%o', (config) => {
  test('perfect recall finishes with five stars, alone or beside forgetful players', () => {
    const others = fc.array(fc.constantFrom(1, 2), { maxLength: 3 });
    const property = fc.property(fc.string(), others, (seed, levels) => {
      const end = playOut(start(levels.length + 1, config, seed), [3, ...levels]);
      const { scores } = viewOf(end);
      expect(game.score(end.state, 0)).toEqual({ points: scores[0].pairs, outOf: config.pairs });
      expect(scores.reduce((sum, { pairs }) => sum + pairs, 0)).toBe(config.pairs);
      expect(scores[0].stars).toBe(scores[0].pairs > 0 ? 5 : 0);
    });
    fc.assert(property, { numRuns: 25 });
  });
});

test('it keeps the contract', () => {
  const chooseMove = (state, _seat, random) =>
    state.open.length === 2 || (state.dueAt !== null && random() < 0.05)
      ? null
      : memoryPairsBot.choose({ seen: game.seen(state), level: 2, seed: String(random()) });
  expect(checkConformance(game, { configs: EVERY_DECK, matches: 1, chooseMove }).matches).toBe(40);
});

test.each([
  [6, 50],
  [8, 100],
  [12, 300],
  [15, 999],
])('%i pairs are different numbers up to %i', (pairs, largest) => {
  const deals = Array.from({ length: 60 }, (_, seed) =>
    start(1, { pairs }, `${seed}`).state.cards.map(({ value }) => value),
  );
  expect(deals.map((values) => new Set(values).size)).toEqual(Array(60).fill(pairs));
  expect(Math.min(...deals.flat())).toBeGreaterThanOrEqual(1);
  expect(Math.max(...deals.flat())).toBeLessThanOrEqual(largest);
  expect(Math.max(...deals.flat())).toBeGreaterThan(largest * 0.9);
});

test('a complement deck mixes both targets, and repeats only past its supply', () => {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(...PAIR_COUNTS), (seed, pairs) => {
      const { cards } = start(1, { deck: 'complement-pairs', pairs }, seed).state;
      expect(new Set(cards.map(({ target }) => target))).toEqual(new Set([5, 10]));
      const sums = cards.map(({ value, target }) => `${Math.min(value, target - value)}/${target}`);
      expect(new Set(sums).size).toBe(Math.min(pairs, 9));
    }),
  );
});

test.each([
  [[0, 5], [5, 5], true],
  [[5, 10], [5, 10], true],
  [[5, 5], [5, 10], false],
  [[2, 5], [3, 10], false],
])('complements %j and %j match: %s', (a, b, expected) => {
  const card = ([value, target]) => ({ kind: 'complement', value, target });
  expect(isMatch(card(a), card(b))).toBe(expected);
});

test.each(DECKS)('neither a view nor a computer knows a card that is face down in %o', (deck) => {
  const match = flips(start(2, deck), 0);
  const cards = match.state.cards.map((card, place) =>
    place ? { ...card, value: 777, target: 7 } : card,
  );
  for (const seat of [null, 0, 1]) {
    expect(game.view({ ...match.state, cards }, seat)).toEqual(game.view(match.state, seat));
    expect(game.seen({ ...match.state, cards }, seat)).toEqual(game.seen(match.state, seat));
  }
});

describe('turns', () => {
  const two = start(2);
  const [[a, aa], [b, bb], [c, cc], ...rest] = pairsOf(two);

  test('a match scores, keeps the turn and renews its time', () => {
    const view = viewOf(flips(wait(two, 9000), a, aa, b, bb));
    expect(view).toMatchObject({ turn: 0, streak: 2, turnEndsAt: 39_000 });
    expect(view.scores[0]).toEqual({ pairs: 2, moves: 2, stars: null });
    expect(view.cards[aa].takenBy).toBe(0);
  });

  test('a miss shows for 1.5 s, then passes the turn', () => {
    const missed = flips(two, a, b);
    expect(viewOf(wait(missed, 1499))).toMatchObject({ turn: 0, open: [a, b] });
    expect(viewOf(wait(missed, 1500))).toMatchObject({ turn: 1, open: [], turnEndsAt: 31_500 });
    expect(viewOf(wait(missed, 1500)).cards[a].face).toBeNull();
  });

  test('when time runs out an open card turns back, and a late flip is refused', () => {
    expect(viewOf(wait(flips(two, a), 30_000))).toMatchObject({
      turn: 1,
      open: [],
      last: { type: 'timeout' },
    });
    expect(tryFlip(flips(two, a), aa, 0, 30_000).reason).toBe('not-your-turn');
    expect(viewOf(wait(start(2, { turnSeconds: null }), 1e7)).last).toBeNull();
    expect(viewOf(wait(start(1), 1e7)).last).toBeNull();
  });

  test("a solo player's next flip ends a miss early", () => {
    const missed = flips(start(1), a, b);
    expect(viewOf(flips(missed, c)).open).toEqual([c]);
    expect(viewOf(wait(flips(wait(missed, 600), b), 5000)).open).toEqual([b]);
  });

  test.each([
    ['card-open', () => tryFlip(flips(two, a), a)],
    ['card-open', () => tryFlip(flips(start(1), a, b), b)],
    ['two-cards-open', () => tryFlip(flips(two, a, b), c)],
    ['not-your-turn', () => tryFlip(two, a, 1)],
    ['card-taken', () => tryFlip(flips(two, a, aa), a)],
    ['no-such-card', () => tryFlip(two, 12)],
    ['bad-move', () => tryFlip(two, 0.5)],
  ])('%s', (reason, attempt) => expect(attempt()).toEqual({ ok: false, reason }));

  test('a tie is shared', () => {
    const half = wait(flips(two, a, aa, b, bb, c, cc), 30_000);
    expect(game.outcome(flips(half, ...rest.flat()).state)).toEqual({ winners: [0, 1] });
  });

  test.each([
    ['two new cards', [a, b], 0],
    ['a new card whose partner was seen', [a, b, aa, c], 1],
    ['a second card known not to match', [a, b, c, a], 1],
    ['passing over a known pair', [a, b, c, aa, rest[0][0], rest[1][0]], 1],
  ])('avoidable misses in %s', (_, cards, expected) => {
    expect(flips(start(1), ...cards).state.tallies[0].avoidableMisses).toBe(expected);
  });
});

test('a player who took no pair has no stars', () => {
  const match = start(3);
  const [[a], [b]] = pairsOf(match);
  const missed = wait(flips(match, a, b), 1500);
  const { scores } = viewOf(flips(missed, ...pairsOf(match).flat()));
  expect(scores.map(({ stars }) => stars)).toEqual([0, 5, 0]);
});

test('stars fall with avoidable misses', () => {
  expect([0, 1, 2, 3, 4, 5, 9, 10].map((misses) => starsFor(misses, 6))).toEqual([
    5, 4, 4, 3, 3, 2, 2, 1,
  ]);
});

test.each([
  [{ pairs: 1 }, 'bad-pairs'],
  [{ pairs: 16 }, 'bad-pairs'],
  [{ deck: 'tarot' }, 'bad-deck'],
  [{ turnSeconds: 0 }, 'bad-turn-seconds'],
  [{ largest: 8 }, 'bad-largest'],
  [{ largest: 1000 }, 'bad-largest'],
  [{ largest: 11, pairs: 12 }, 'too-few-numbers'],
  [{ friends: 7 }, 'bad-friends'],
])('%o is refused as %s', (config, reason) => {
  expect(game.parseConfig(config)).toEqual({ ok: false, reason });
});

test('a longer memory needs fewer moves', () => {
  const moves = (level) =>
    Array.from({ length: 20 }, (_, seed) =>
      playOut(start(1, { pairs: 12 }, `${seed}`), [level]),
    ).reduce((sum, match) => sum + viewOf(match).scores[0].moves, 0);
  expect(moves(1)).toBeGreaterThan(moves(2) * 1.2);
  expect(moves(2)).toBeGreaterThan(moves(3) * 1.2);
});

test('computers play a session to its end, and nobody can move for them', async () => {
  const clock = manualClock();
  const players = unnamedPlayers(3).map((player, seat) => ({ ...player, computer: seat + 1 }));
  const session = openTestSession(game, { clock, players, agent: memoryPairsBot });
  expect((await session.send({ type: 'flip', card: 0 }, 0)).reason).toBe('not-your-seat');
  for (let second = 0; second < 500; second += 1) {
    await clock.tick(1000);
  }
  expect(session.getSnapshot()).toMatchObject({ trouble: null, waitingFor: [] });
  expect(session.getSnapshot().outcome.winners).not.toEqual([]);
});

test('a version 1 save from a site’s seed opens as it was left', () => {
  const storage = memoryStorage();
  const saved = readFileSync(new URL('./fixtures/seeded-save-v1.json', import.meta.url), 'utf8');
  storage.setItem('parlour:save:memory-pairs', saved);
  const session = unwrap(
    createLocalSession(game, { seed: 'week 12', clock: manualClock(), entropy: () => 'later' }),
  );
  session.open({ storage, saveKey: game.id });
  expect(session.getSnapshot().view.cards.findIndex(({ face }) => face)).toBe(3);
});

test('a version 1 save opens whole, plays on and replays', async () => {
  const storage = memoryStorage();
  const saved = readFileSync(new URL('./fixtures/save-v1.json', import.meta.url), 'utf8');
  storage.setItem('parlour:save:memory-pairs', saved);
  const session = openTestSession(game, { storage });
  expect(session.getSnapshot()).toMatchObject({
    players: [{ name: 'Ada' }, { name: 'Ben' }],
    view: { scores: [{ pairs: 1 }, { pairs: 0 }], turnEndsAt: 32_000 },
  });
  for (const card of pairsOf(JSON.parse(saved).match).slice(1).flat()) {
    await session.send({ type: 'flip', card });
  }
  expect(unwrap(await session.history()).moves).toBe(12);
});
