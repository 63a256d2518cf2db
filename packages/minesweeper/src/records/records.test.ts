import { readFileSync } from 'node:fs';
import { createMatch, playMove } from '@parlour/core';
import { unwrap } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { minesweeper, PRESETS } from '../index.ts';
import {
  bestWithoutFlags,
  dailyTry,
  dayOf,
  exportRecords,
  importRecords,
  measure,
  mergeRecords,
  rankOf,
  readRecordsFile,
  summarise,
  tableOf,
  withDailyBegun,
  withGame,
  withResult,
} from '../records.ts';

/** Reveals these cells a second apart. */
function played(config, cells, seats = 1) {
  let match = unwrap(createMatch(minesweeper, { config, seats, seed: 's' }));
  cells.forEach((cell, at) => {
    const move = cell === 'hint' ? { type: 'assist' } : { type: 'reveal', cell };
    match = unwrap(playMove(minesweeper, match, { move, now: 1000 * (at + 1) }));
  });
  return minesweeper.view(match.state, 0);
}

/** One opening, and the bottom row's three safe cells, which touch none. */
const GIVEN = { width: 5, height: 5, layout: [0, 21, 23] };
const entry = (at, ms, threeBV = 10) => [`game${at}`, at, ms, threeBV, 12];

test('3BV counts openings and the safe cells that touch none', () => {
  expect(measure(played(GIVEN, [4]))).toBeNull();
  expect(measure(played(GIVEN, [1, 4, 20, 22, 24]))).toEqual({
    ms: 4000,
    clicks: 5,
    threeBV: 4,
    cleared: 4,
  });
  expect(measure(played(GIVEN, [4, 20, 21]))).toMatchObject({ threeBV: 4, cleared: 2 });
  const wall = { width: 5, height: 5, layout: [2, 7, 12, 17, 22] };
  expect(measure(played(wall, [0, 4])).threeBV).toBe(2);
});

test.each([
  [{ value: 'beginner' }, PRESETS.beginner, []],
  [{ value: 'expert-no-guess' }, { ...PRESETS.expert, noGuess: true }, []],
  [{ value: 'daily' }, { ...GIVEN, origin: 'daily' }, []],
  [{ reason: 'assisted' }, PRESETS.beginner, ['hint']],
  [{ reason: 'assisted' }, { ...GIVEN, origin: 'daily' }, ['hint']],
  [{ reason: 'retried' }, { ...GIVEN, origin: 'retried' }, []],
  [{ reason: 'given' }, { ...GIVEN, origin: 'opened' }, []],
  [{ reason: 'given' }, GIVEN, []],
  [{ reason: 'custom' }, { ...PRESETS.beginner, mines: 11 }, []],
  [{ reason: 'team' }, PRESETS.beginner, [], 2],
])('the table is %j for %j after %j', (table, config, cells, seats) => {
  expect(tableOf(played(config, cells, seats))).toMatchObject(table);
});

test('a board counts once, and only unassisted', () => {
  const daily = { ...GIVEN, origin: 'daily' };
  const lost = withGame({}, played(daily, [4, 0]), 99);
  expect(lost).toEqual({ daily: [[expect.any(String), 99, 1000, 0, 2]] });
  expect(withGame(lost, played(daily, [4, 20, 22, 24]), 100)).toBe(lost);
  expect(withGame({}, played(daily, ['hint', 4, 20, 22, 24]), 100)).toEqual({});
});

test('a summary has the best times and the streaks', () => {
  const games = [entry(1, 9), entry(2, 5), entry(3, 7), entry(4, 1, 0), entry(5, 6)];
  const { best, wins, ...counts } = summarise(games);
  expect(counts).toEqual({ played: 5, streak: 1, longestStreak: 3 });
  expect([best, wins].map((list) => list.map(([, , ms]) => ms))).toEqual([
    [5, 6, 7, 9],
    [9, 5, 7, 6],
  ]);
});

test('merging keeps each game once, in order, and a full table keeps its best', () => {
  const ours = { expert: [entry(1, 9), entry(3, 7)] };
  const merged = mergeRecords(ours, { expert: [entry(2, 5), entry(3, 7)], daily: [entry(4, 4)] });
  expect(merged).toEqual({ expert: [entry(1, 9), entry(2, 5), entry(3, 7)], daily: [entry(4, 4)] });
  const many = Array.from({ length: 5100 }, (_, at) => entry(at, at));
  const kept = mergeRecords({}, { expert: many }).expert;
  expect(kept).toEqual([...many.slice(0, 10), ...many.slice(110)]);
});

const FILE = readFileSync(new URL('../fixtures/records-v1.json', import.meta.url), 'utf8');

test('a version 1 file opens whole, with or without a byte order mark', () => {
  const records = unwrap(importRecords(`\uFEFF${FILE}`));
  expect(summarise(records.beginner)).toMatchObject({ played: 3, longestStreak: 1 });
  expect(JSON.parse(exportRecords(records))).toEqual(JSON.parse(FILE));
});

test.each([
  ['records-unknown', ''],
  ['records-unknown', '{"format":1}'],
  ['records-damaged', FILE.slice(0, -20)],
  ['records-damaged', FILE.replace('"daily"', '"weekly"')],
  ['records-damaged', FILE.replace('12345', '-12345')],
  ['records-newer', FILE.replace(/"format": ?1/, '"format":4')],
  ['records-too-large', ' '.repeat(5_000_001)],
])('refuses a file as %s (%#)', (reason, text) => {
  expect(importRecords(text)).toEqual({ ok: false, reason });
});

test('a file with wasted clicks opens, and is written as it was', () => {
  const text = readFileSync(new URL('../fixtures/records-v2.json', import.meta.url), 'utf8');
  const records = unwrap(importRecords(text));
  expect(records.beginner.map((game) => game[5])).toEqual([undefined, 4]);
  expect(JSON.parse(exportRecords(records))).toEqual(JSON.parse(text));
});

const DAILY = { ...GIVEN, origin: 'daily' };
const WIN = [4, 20, 22, 24];
const FRESH = { records: {}, tries: { daily: '', tried: [] } };
const BEGUN = { records: {}, tries: withDailyBegun(FRESH.tries, GIVEN.layout) };

test('the day turns at midnight UTC', () => {
  expect(dayOf(Date.parse('2026-03-01T00:30+01:00'))).toBe('2026-02-28');
});

test('the first try at a daily board counts, with its wasted clicks', () => {
  const done = withResult(BEGUN, played(DAILY, WIN), 7, 2);
  expect(done.records.daily).toEqual([[expect.any(String), 7, 3000, 4, 4, 2]]);
  expect([FRESH, BEGUN, done].map(({ tries }) => dailyTry(tries, GIVEN.layout))).toEqual([
    'first',
    'begun',
    'spent',
  ]);
  expect(withDailyBegun(done.tries, GIVEN.layout)).toBe(done.tries);
  const again = withResult(done, played(DAILY, WIN), 9);
  expect(again.records).toBe(done.records);
  expect(again.tries).toBe(done.tries);
});

test.each([
  ['finished with help', BEGUN, DAILY, ['hint', 0]],
  ['finished by a link meanwhile', BEGUN, GIVEN, [0]],
  ['seen in a file before', FRESH, { ...GIVEN, origin: 'opened' }, [0]],
  ['only claimed by a link', FRESH, DAILY, WIN],
])('a daily board %s sets no record, then or later', (_, career, config, cells) => {
  const after = withResult(career, played(config, cells), 7);
  expect(dailyTry(after.tries, GIVEN.layout)).toBe('spent');
  expect(withResult(after, played(DAILY, WIN), 8).records).toEqual({});
});

test('a slower try at a board has no rank, though the board has', () => {
  const first = played(DAILY, WIN);
  const { records } = withResult(BEGUN, first, 7);
  expect(rankOf(records, first)).toBe(1);
  expect(rankOf(records, played(DAILY, [1, ...WIN]))).toBe(0);
});

test('a version 3 file opens with its replays, and is written as it was', () => {
  const text = readFileSync(new URL('../fixtures/records-v3.json', import.meta.url), 'utf8');
  const { records, replays } = unwrap(readRecordsFile(text));
  expect(bestWithoutFlags(records.daily)).toHaveLength(1);
  expect(JSON.parse(exportRecords(records, replays))).toEqual(JSON.parse(text));
});

test('wins without flags have ten places of their own, which a full table keeps', () => {
  const bare = [...entry(0, 99_000), 0, 0];
  const many = Array.from({ length: 5100 }, (_, at) => [...entry(at + 1, at), 0, 3]);
  const { expert } = mergeRecords({ expert: [bare, entry(0.5, 5)] }, { expert: many });
  expect(bestWithoutFlags(expert)).toEqual([bare]);
  const won = played(DAILY, WIN);
  const rankWith = (flags) => rankOf(withGame({}, won, 7, 0, flags), won, 'without-flags');
  expect([0, 2, undefined].map(rankWith)).toEqual([1, 0, 0]);
});
