import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { race } from '../fixtures/race.ts';
import { ok, refusedSetting, refuse, replay, verifyRecord } from '../index.ts';
import { manualClock, memoryStorage, openTestSession } from '../testing.ts';

const record = JSON.parse(readFileSync(new URL('../fixtures/record-v1.json', import.meta.url)));
const { moves } = record;

async function playOut(game = race, options = {}) {
  const clock = manualClock();
  const session = openTestSession(game, { clock, config: { goal: 12 }, ...options });
  while (!session.getSnapshot().outcome) {
    expect(session.result()).toBeNull();
    clock.tick(7000);
    await session.send({ type: 'roll' });
  }
  return { session, clock };
}

test('a record of version 1 verifies, and is what a session gives', async () => {
  const result = { scores: [{ points: 1, outOf: 1 }], durationMs: 7000 * moves.length };
  expect(verifyRecord(race, record, { seed: 'test-1', config: { goal: 12 } })).toEqual(
    ok({ outcome: { winners: [0] }, ...result }),
  );
  expect((await playOut()).session.result()).toEqual({ ...result, record });
});

test('the result stands still after the end, and across a reload', async () => {
  const storage = memoryStorage();
  const { session, clock } = await playOut(race, { storage });
  clock.tick(60_000);
  session.close();
  expect(openTestSession(race, { storage, config: { goal: 12 } }).result().record).toEqual(record);
});

test('a match that a timer ends lasts until that deadline', () => {
  const timed = { ...race, outcome: ({ dueAt }) => (dueAt > 10_000 ? { winners: [] } : null) };
  const clock = manualClock();
  const session = openTestSession(timed, { clock });
  clock.tick(99_000);
  expect(verifyRecord(timed, session.result().record).value.durationMs).toBe(10_000);
});

test('a match under an older rule has scores but no record', async () => {
  const marked = { ...race, replayFrom: (start) => ({ ...start, old: true }) };
  expect((await playOut(marked)).session.result()).toMatchObject({ scores: [{}], record: null });
});

test.each([
  ['record-damaged', { moves: 'none' }],
  ['record-damaged', { config: { goal: 0 } }],
  ['record-damaged', { moves: [...moves].reverse() }],
  ['record-damaged', { endedAt: record.endedAt + 1 }],
  ['record-damaged', { config: JSON.parse('['.repeat(1e5) + ']'.repeat(1e5)) }],
  ['record-unfinished', { moves: moves.slice(0, -1) }],
  ['record-illegal-move', { moves: [[0, 0, { type: 'fly' }], ...moves] }],
  ['record-illegal-move', { moves: [...moves, moves.at(-1)] }],
  ['record-newer', { format: 2 }],
  ['record-newer', { version: 2 }],
  ['record-of-other-game', { game: 'grab' }],
  ['record-too-long', { moves: Array(20_001).fill(moves[0]) }],
  ['record-too-long', { moves: [[1e15, 0, { type: 'roll' }]] }],
  ['record-too-long', { seed: 'x'.repeat(1001) }],
  ['record-too-long', { config: 'x'.repeat(2e6) }],
])('%s: case %#', (reason, change) => {
  expect(verifyRecord(race, { ...record, ...change })).toEqual(refuse(reason));
});

test('another seed or config than the expected one is refused', () => {
  expect(verifyRecord(race, record, { seed: '' })).toEqual(refuse('record-of-other-seed'));
  expect(verifyRecord(race, record, { config: {} })).toEqual(refuse('record-of-other-config'));
  const seeded = { ...race, configForSeed: (_config, seed) => ok({ goal: seed.length * 2 }) };
  expect(verifyRecord(seeded, record, { config: {} }).ok).toBe(true);
});

test('junk is refused as a record and as a log, and a packed log replays', async () => {
  const storage = memoryStorage();
  await playOut(race, { storage });
  const { match, log } = JSON.parse([...storage.items.values()][0]);
  expect(replay(race, match, log)).toEqual(ok(match));
  const property = fc.property(fc.anything({ withBigInt: true }), (junk) => {
    expect(verifyRecord(race, junk).ok).toBe(false);
    expect(verifyRecord(race, { ...record, moves: [junk] }).ok).toBe(false);
    for (const spoiled of [junk, [junk], { ...log, shapes: [junk] }, [[1e15, 0, junk]]]) {
      expect(replay(race, match, spoiled)).toEqual(refuse('replay-diverged'));
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [{ goal: 0 }, 'goal'],
  [{ goal: 5, gaol: 5, pace: 1 }, 'gaol'],
  [{ goal: 5 }, null],
  ['junk', null],
])('the refused setting of %j is %s', (config, name) => {
  expect(refusedSetting(race, config)).toBe(name);
});
