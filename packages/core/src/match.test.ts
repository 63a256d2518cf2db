import { describe, expect, test } from 'vitest';
import { race } from './fixtures/race.ts';
import { advance, createMatch, defineGame, playMove, replay } from './index.ts';
import { unwrap } from './testing.ts';

const roll = { type: 'roll' };
const start = () => unwrap(createMatch(race, { seats: 2, seed: 's', now: 100 }));

describe('createMatch', () => {
  test('fills in defaults', () => {
    expect(start()).toMatchObject({ config: { goal: 20 }, now: 100, revision: 0, drawn: 1 });
  });

  test.each([
    [{ seats: 0 }, 'bad-seats'],
    [{ seats: 9 }, 'bad-seats'],
    [{ seats: 1.5 }, 'bad-seats'],
    [{ seed: 4 }, 'bad-seed'],
    [{ now: NaN }, 'bad-time'],
    [{ config: null }, 'bad-config'],
    [{ config: [] }, 'bad-config'],
    [{ config: { goal: '3' } }, 'bad-goal'],
    [{ config: { gaol: 3 } }, 'unknown-setting'],
    [{ config: { toString: 3 } }, 'unknown-setting'],
  ])('refuses %j', (options, reason) => {
    expect(createMatch(race, { seed: 's', ...options })).toEqual({ ok: false, reason });
  });
});

describe('playMove', () => {
  test.each([
    [{ seat: 1 }, 'not-your-turn'],
    [{ seat: 'dealer' }, 'not-your-turn'],
    [{ seat: 2 }, 'bad-seat'],
    [{ seat: '0' }, 'bad-seat'],
    [{ now: Infinity }, 'bad-time'],
    [{ move: {} }, 'bad-move'],
  ])('refuses %j', (options, reason) => {
    expect(playMove(race, start(), { move: roll, ...options })).toEqual({ ok: false, reason });
  });

  test('fires an overdue timer first', () => {
    expect(playMove(race, start(), { move: roll, seat: 0, now: 5100 }).ok).toBe(false);
    expect(playMove(race, start(), { move: roll, seat: 1, now: 5100 }).ok).toBe(true);
  });

  test('never turns time back', () => {
    expect(unwrap(playMove(race, start(), { move: roll, now: 3 })).now).toBe(100);
  });

  test('refuses a move after the end, and stops the timer', () => {
    const match = unwrap(createMatch(race, { config: { goal: 1 }, seed: 's' }));
    const over = unwrap(playMove(race, match, { move: roll }));
    expect(playMove(race, over, { move: roll })).toEqual({ ok: false, reason: 'match-over' });
    expect(advance(race, over, 60_000).revision).toBe(1);
  });
});

describe('advance', () => {
  test('fires each timer at its own deadline', () => {
    expect(advance(race, start(), 16_000)).toMatchObject({
      now: 16_000,
      revision: 3,
      state: { turn: 1, dueAt: 20_100 },
    });
  });

  test('throws on a timer that never moves on', () => {
    const stuck = { ...race, timer: { dueAt: () => 200, expire: (state) => state } };
    expect(() => advance(stuck, start(), 300)).toThrow('does not move the deadline on');
  });
});

test('replay reaches the same match, and notices a log that does not', () => {
  const match = advance(race, unwrap(playMove(race, start(), { move: roll, now: 900 })), 7000);
  expect(unwrap(replay(race, match, [[900, 0, roll]]))).toEqual(match);
  expect(replay(race, match, [])).toEqual({ ok: false, reason: 'replay-diverged' });
  expect(replay(race, match, [[900, 1, roll]])).toEqual({ ok: false, reason: 'replay-diverged' });
});

test.each([
  [{ id: 'Not An Id' }, 'id must'],
  [{ version: 0 }, 'version must'],
  [{ seats: { min: 3, max: 2 } }, 'seats needs'],
  [{ view: undefined }, 'view must be a function'],
  [{ timer: {} }, 'timer needs'],
])('defineGame names the fault in %j', (fault, message) => {
  expect(() => defineGame({ ...race, ...fault })).toThrow(message);
});
