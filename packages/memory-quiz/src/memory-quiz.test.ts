import { readFileSync } from 'node:fs';
import { advance, createMatch, playMove } from '@parlour/core';
import { checkConformance, memoryStorage, openTestSession, unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS, memoryQuiz as game, ranking } from './index.ts';

const start = (config = {}, seats = 1, seed = 'quiz') =>
  unwrap(createMatch(game, { config, seats, seed }));
const recalling = (...args) => advance(game, start(...args), 1e6);
const numbersOf = ({ state }) => state.cards.map(({ number }) => number);
const viewOf = ({ state }) => game.view(state, null);
const attempt = (match, move, seat = 0) => playMove(game, match, { move, seat });
const guesses = (match, seat, ...numbers) =>
  numbers.reduce((so, number) => unwrap(attempt(so, { type: 'guess', number }, seat)), match);
const stops = (match, ...seats) =>
  seats.reduce((so, seat) => unwrap(attempt(so, { type: 'stop' }, seat)), match);

test('it keeps the contract', () => {
  const configs = Object.keys(LEVELS).flatMap((difficulty) =>
    ['cooperative', 'competitive'].map((mode) => ({ difficulty, mode, count: 8 })),
  );
  const chooseMove = ({ cards }, _seat, random) =>
    random() < 0.1
      ? { type: 'stop' }
      : { type: 'guess', number: cards[Math.floor(random() * 10)]?.number ?? 0 };
  expect(checkConformance(game, { configs, chooseMove }).matches).toBe(60);
});

test('the defaults are five easy numbers for two seconds, together', () => {
  expect(start().config).toEqual({
    count: 5,
    displaySeconds: 2,
    difficulty: 'easy',
    mode: 'cooperative',
  });
});

test.each([
  ['beginner', 1, 9],
  ['easy', 10, 99],
  ['medium', 100, 499],
  ['hard', 500, 999],
  ['expert', 1, 999],
])('%s deals different numbers from %i to %i', (difficulty, min, max) => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const numbers = numbersOf(start({ difficulty, count: 8 }, 1, seed));
      expect(new Set(numbers.filter((number) => number >= min && number <= max)).size).toBe(8);
    }),
  );
});

test('each number shows in turn for its time, after a countdown', () => {
  const match = start({ count: 2, displaySeconds: 1.5 });
  const [a, b] = numbersOf(match);
  const showing = [2999, 3000, 4499, 4500, 5999, 6000].map(
    (now) => viewOf(advance(game, match, now)).showing,
  );
  expect(showing).toEqual([null, a, a, b, b, null]);
});

test('no view holds a number that is neither on show nor found', () => {
  for (const now of [0, 3000, 7000, 1e6]) {
    const { state } = advance(game, start({}, 2), now);
    const isShown = (at) => state.phase === 'flashing' && at === state.flashed - 1;
    const cards = state.cards.map((card, at) => (isShown(at) ? card : { ...card, number: 7777 }));
    for (const seat of [null, 0, 1]) {
      expect(game.view({ ...state, cards }, seat)).toEqual(game.view(state, seat));
    }
  }
});

test('the first finder has the credit, in display order, and a repeat is free', () => {
  const match = recalling({}, 2);
  const [, , c] = numbersOf(match);
  const view = viewOf(guesses(guesses(match, 1, c), 0, c));
  expect(view.cards.map(({ number }) => number)).toEqual([null, null, c, null, null]);
  expect(view).toMatchObject({ guessesLeft: 7, scores: [{ right: 0, wrong: 0 }, { right: 1 }] });
});

test.each([
  [2, 3],
  [5, 7],
  [8, 12],
  [12, 18],
  [15, 22],
])('%i numbers share %i wrong guesses', (count, budget) => {
  const nearly = guesses(recalling({ count }, 2), 0, ...Array(budget - 1).fill(1));
  expect(game.outcome(nearly.state)).toBeNull();
  const spent = guesses(nearly, 1, 1);
  expect(game.outcome(spent.state)).toEqual({ winners: [] });
  expect(viewOf(spent).cards.map(({ number }) => number)).toEqual(numbersOf(spent));
});

test('rivals rank by right guesses less half the wrong ones, once all have stopped', () => {
  const match = recalling({ mode: 'competitive' }, 3);
  const [a, b, c] = numbersOf(match);
  const played = stops(guesses(guesses(match, 0, a, b, 1, 2, 3), 1, c), 0, 1);
  expect(viewOf(played).scores.map(({ points }) => points)).toEqual([0.5, 1, 0]);
  expect(game.outcome(played.state)).toBeNull();
  expect(game.outcome(stops(played, 2).state)).toEqual({ winners: [1] });
  expect(game.outcome(stops(match, 0, 1, 2).state)).toEqual({ winners: [] });
});

test('each rival has a budget, and spending it ends the round for nobody else', () => {
  const match = recalling({ mode: 'competitive', count: 2 }, 2);
  const [a] = numbersOf(match);
  const spent = guesses(match, 0, 1, 2, 3);
  expect([0, 1, null].map((seat) => game.view(spent.state, seat).guessesLeft)).toEqual([0, 3, 3]);
  expect(game.waitingFor(spent.state)).toEqual([1]);
  expect(attempt(spent, { type: 'guess', number: a }).reason).toBe('no-guesses-left');
  expect(game.outcome(guesses(spent, 1, a, 1, 2).state)).toBeNull();
  expect(game.outcome(guesses(spent, 1, a, 1, 2, 3).state)).toEqual({ winners: [1] });
});

test('a rival who found nothing never wins, even with the most points', () => {
  const match = recalling({ mode: 'competitive' }, 3);
  const played = stops(guesses(match, 1, numbersOf(match)[0], 1, 2, 3, 4), 0, 1, 2);
  expect(game.outcome(played.state)).toEqual({ winners: [1] });
  expect(ranking(viewOf(played))).toEqual([
    { seat: 1, rank: 1 },
    { seat: 0, rank: 2 },
    { seat: 2, rank: 2 },
  ]);
});

test.each(['cooperative', 'competitive'])('%s: only a silent player is not waited for', (mode) => {
  const phaseAfter = (match, ms) => advance(game, match, match.now + ms).state.phase;
  const match = guesses(recalling({ mode }, 2), 0, 1);
  expect(phaseAfter(match, 1e9)).toBe('recall');
  const waiting = stops(match, 0);
  expect([59_999, 60_000].map((ms) => phaseAfter(waiting, ms))).toEqual(['recall', 'results']);
  const late = advance(game, waiting, waiting.now + 50_000);
  for (const move of [{ type: 'stay' }, { type: 'guess', number: 1 }]) {
    expect(phaseAfter(unwrap(attempt(late, move, 1)), 59_999)).toBe('recall');
  }
  expect(attempt(late, { type: 'stay' }, 0).reason).toBe('already-stopped');
});

test('a whole number is free to try only where it may run on from a found one', () => {
  const match = recalling({ difficulty: 'expert' });
  const cards = [69, 123, 555].map((number) => ({ number, foundBy: null }));
  const dealt = { ...match, state: { ...match.state, cards } };
  const trying = (found, number) =>
    attempt(guesses(dealt, 0, found), { type: 'guess', number, tentative: true }).reason;
  expect(trying(69, 691)).toBe('nothing-new');
  expect(trying(69, 555)).toBe('not-tentative');
  expect(trying(123, 345)).toBe('not-tentative');
});

test('a team wins as one', () => {
  const match = recalling({}, 3);
  expect(game.outcome(guesses(match, 2, ...numbersOf(match)).state)).toEqual({
    winners: [0, 1, 2],
  });
});

test.each([
  ['still-flashing', start(), { type: 'guess', number: 10 }],
  ['still-flashing', advance(game, start(), 4000), { type: 'guess', number: 10 }],
  ['still-flashing', start(), { type: 'stop' }],
  ['not-tentative', recalling(), { type: 'guess', number: 10, tentative: true }],
  [
    'not-tentative',
    recalling({ difficulty: 'expert' }),
    { type: 'guess', number: 100, tentative: true },
  ],
  ['already-stopped', stops(recalling({}, 2), 0), { type: 'stop' }],
  ['bad-move', recalling(), { type: 'guess', number: '10' }],
])('%s', (reason, match, move) => expect(attempt(match, move)).toEqual({ ok: false, reason }));

test.each([
  [{ difficulty: 'beginner', count: 12 }, 'too-few-numbers'],
  [{ difficulty: 'beginner', count: 15 }, 'too-few-numbers'],
  [{ count: 3 }, 'bad-count'],
  [{ displaySeconds: 0 }, 'bad-display-seconds'],
  [{ displaySeconds: 1.25 }, 'bad-display-seconds'],
  [{ displaySeconds: 10.5 }, 'bad-display-seconds'],
  [{ difficulty: 'constructor' }, 'bad-difficulty'],
  [{ mode: 'solo' }, 'bad-mode'],
])('%o is refused as %s', (config, reason) => {
  expect(game.parseConfig(config)).toEqual({ ok: false, reason });
});

test('a version 1 save opens whole, plays on and replays', async () => {
  const storage = memoryStorage();
  const saved = readFileSync(new URL('./fixtures/save-v1.json', import.meta.url), 'utf8');
  storage.setItem('parlour:save:memory-quiz', saved);
  const session = openTestSession(game, { storage });
  expect(session.getSnapshot().view).toMatchObject({
    guessesLeft: 6,
    scores: [{ right: 1, wrong: 1 }],
  });
  await session.send({ type: 'stop' });
  expect(unwrap(await session.history()).moves).toBe(3);
});

function openFixture(name) {
  const storage = memoryStorage();
  const saved = readFileSync(new URL(`./fixtures/${name}.json`, import.meta.url), 'utf8');
  storage.setItem('parlour:save:memory-quiz', saved);
  return openTestSession(game, { storage });
}

// In both fixtures the first of two rivals has found one number and spent five of seven guesses.
test('rivals saved under version 1 finish on one budget, and their next round does not', async () => {
  const session = openFixture('rivals-v1');
  await session.send({ type: 'guess', number: 1 }, 0);
  await session.send({ type: 'guess', number: 1 }, 1);
  expect(session.getSnapshot().outcome).toEqual({ winners: [1] });
  const history = unwrap(await session.history());
  expect((await history.viewAt(history.moves - 1)).view.guessesLeft).toBe(1);
  unwrap(await session.undo());
  expect(session.getSnapshot().view).toMatchObject({ guessesLeft: 1, hasOwnBudgets: false });
  await session.restart();
  expect(session.getSnapshot().view.hasOwnBudgets).toBe(true);
});

test('rivals saved under version 2 keep their own budgets', async () => {
  const session = openFixture('rivals-v2');
  await session.send({ type: 'guess', number: 1 }, 0);
  await session.send({ type: 'guess', number: 1 }, 1);
  expect(session.getSnapshot()).toMatchObject({ outcome: null, view: { guessesLeft: 1 } });
});

test.each([
  ['cooperative', 2],
  ['competitive', 1.5],
])('a %s seat with two finds and a miss scores %d', (mode, points) => {
  const match = recalling({ mode }, 2);
  const { state } = guesses(guesses(match, 0, ...numbersOf(match).slice(0, 2), 1), 1, 2);
  expect([0, 1].map((seat) => game.score(state, seat))).toEqual([
    { points, outOf: 5 },
    { points: 0, outOf: 5 },
  ]);
});
