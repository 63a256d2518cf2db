import { readFileSync } from 'node:fs';
import { createMatch, playMove } from '@parlour/core';
import { checkConformance, memoryStorage, openTestSession, unwrap } from '@parlour/core/testing';
import { describe, expect, test } from 'vitest';
import { after, modern, randomGame, start, TEST_POSITION } from '../fixtures/games.js';
import { applyMove, CELLS, legalMoves, pastViews, rithmomachia as game } from '../index.ts';

function perft(view, depth) {
  const moves = legalMoves(view);
  return depth === 1
    ? moves.length
    : moves.reduce((sum, move) => sum + perft(unwrap(applyMove(view, move)), depth - 1), 0);
}

test.each([
  ['the modern start', {}, [88, 7422, 693_633]],
  ['the modern test position', { position: TEST_POSITION }, [165, 9220, 1_191_881]],
  ['the classical start', { rules: 'classical' }, [12, 144, 2134, 31_644]],
])('perft from %s', (_, config, counts) => {
  expect(counts.map((_, depth) => perft(start(config), depth + 1))).toEqual(counts);
});

test('it passes the conformance kit', () => {
  const report = checkConformance(game, {
    configs: [{}, { rules: 'classical', white: 1 }],
    matches: 2,
    chooseMove(state, _, random) {
      const moves = legalMoves(state);
      return moves[Math.floor(random() * moves.length)];
    },
  });
  expect(report.moves).toBeGreaterThan(200);
});

test.each(['modern', 'classical'])('exactly the listed %s moves are accepted', (rules) => {
  for (const view of randomGame({ rules }, 'listed').filter((_, ply) => ply % 25 === 24)) {
    const accepts = (move) => applyMove(view, move).ok;
    const held = CELLS.filter((_, place) => view.board[place]);
    const accepted = held
      .flatMap((from) => CELLS.map((to) => ({ type: 'move', from, to })))
      .filter(accepts)
      .flatMap((move) => [move, ...held.map((ambush) => ({ ...move, ambush })).filter(accepts)]);
    const sorted = (moves) => moves.map((move) => JSON.stringify(move)).sort();
    expect(sorted(accepted)).toEqual(sorted(legalMoves(view)));
  }
});

test.each(['modern', 'classical'])('a %s game’s past is replayed from its moves', (rules) => {
  const views = randomGame({ rules }, 'past');
  expect(pastViews(views.at(-1))).toEqual(views);
});

describe('automatic draws', () => {
  const shuffle = 'N1-M1 C1-D1 M1-N1 D1-C1';

  test('a position’s third appearance draws, counting the start', () => {
    expect(after(start(), `${shuffle} N1-M1 C1-D1 M1-N1`).ending).toBeNull();
    expect(after(start(), `${shuffle} ${shuffle}`).ending.by).toBe('repetition');
    expect(after(start({ repetitionDraw: false }), `${shuffle} ${shuffle}`).ending).toBeNull();
  });

  test('like pieces that change places repeat a position', () => {
    const swap = 'M4-L5 A1-A2 N5-M4 A2-A3 L5-M6 A3-A4 M6-N5 A4-A1';
    expect(after(modern('M4=C4 N5=C4', 'A1=S49'), `${swap} ${swap}`).ending.by).toBe('repetition');
  });

  test('the same cells with the other side to move are another position', () => {
    const lostTurn = 'P8-P7 A1-A2 P7-P6 A2-A1 P6-P8 A1-A2 P8-P7 A2-A1 P7-P8';
    expect(after(modern('P8=S25', 'A1=S49'), lostTurn).ending).toBeNull();
  });

  test('100 plies without a capture draw', () => {
    const plies = Array(25).fill(shuffle).join(' ');
    const config = { repetitionDraw: false };
    expect(after(start(config), plies.slice(0, -6)).ending).toBeNull();
    expect(after(start(config), plies).ending).toEqual({ winner: null, by: 'no-captures' });
    expect(after(start({ ...config, quietDraw: false }), plies).ending).toBeNull();
  });
});

describe('resigning and agreeing', () => {
  test('either side may resign at any time, in either seat', async () => {
    const session = openTestSession(game, { config: { white: 1 } });
    expect(session.getSnapshot().waitingFor).toEqual([1]);
    await session.send({ type: 'resign' }, 0);
    expect(session.getSnapshot()).toMatchObject({
      outcome: { winners: [1] },
      view: { ending: { winner: 'white', by: 'resignation' } },
    });
  });

  test('an offer outlasts its maker’s move, and lapses with the other’s', async () => {
    const session = openTestSession(game);
    const send = async (type, seat) => (await session.send({ type }, seat)).reason;
    expect(await send('accept-draw', 1)).toBe('no-offer');
    await send('offer-draw', 0);
    expect(session.getSnapshot().waitingFor).toEqual([0, 1]);
    expect(await send('accept-draw', 0)).toBe('no-offer');
    await send('decline-draw', 1);
    expect(await send('offer-draw', 0)).toBe('already-offered');
    await session.send({ type: 'move', from: 'N1', to: 'M1' });
    await send('offer-draw', 0);
    await session.send({ type: 'move', from: 'C1', to: 'D1' });
    expect(await send('accept-draw', 1)).toBe('no-offer');
    await send('offer-draw', 0);
    await session.send({ type: 'move', from: 'M1', to: 'L1' });
    await send('accept-draw', 1);
    expect(session.getSnapshot().outcome).toEqual({ winners: [] });
  });
});

test.each([
  [{ rules: 'chess' }, 'bad-rules'],
  [{ points: -1 }, 'bad-points'],
  [{ rules: 'classical', common: null, proper: null }, 'no-victory'],
  [{ position: { white: 'A1=C3', black: '' } }, 'bad-position'],
  [{ position: { white: 'A1=C2 B1=C2', black: '' } }, 'bad-position'],
  [{ position: { white: 'A1=C2', black: 'A1=C3' } }, 'bad-position'],
  [{ position: { white: '', black: 'A1=C3' } }, 'bad-position'],
])('%j is refused as %s', (config, reason) => {
  expect(game.parseConfig(config)).toEqual({ ok: false, reason });
});

test('a version 1 save opens whole, plays on and replays', async () => {
  const storage = memoryStorage();
  const saved = readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8');
  storage.setItem('parlour:save:rithmomachia', saved);
  const session = openTestSession(game, { storage });
  expect(session.getSnapshot().view).toMatchObject({
    moves: ['N2xC2', 'C1xC2'],
    score: { white: 2, black: 2 },
  });
  await session.send({ type: 'resign' });
  expect(unwrap(await session.history()).moves).toBe(3);
});

test.each([
  [{}, 30],
  [{ points: 0 }, 1],
  [{ rules: 'classical' }, 4],
])('a win under %j scores all of %d', (config, outOf) => {
  const match = unwrap(createMatch(game, { config, seed: '' }));
  const { state } = unwrap(playMove(game, match, { move: { type: 'resign' } }));
  expect([0, 1].map((seat) => game.score(state, seat))).toEqual([
    { points: 0, outOf },
    { points: outOf, outOf },
  ]);
});
