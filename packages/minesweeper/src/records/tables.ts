import { ok, refuse, seededRandom, wholeNumber, type Result } from '@parlour/core';
import * as v from 'valibot';
import { presetOf, type Preset } from '../rules/choosing.ts';
import { PRESETS } from '../rules/config.ts';
import { measure } from './measures.ts';
import type { MinesweeperView } from '../rules/view.ts';

/** No-guess boards are easier to win, so they have tables of their own. */
export type Table = Preset | `${Preset}-no-guess` | 'daily';

/**
 * A tuple, since thousands are stored. `at` is in seconds since 1970, and a loss has a `threeBV` of
 * 0. `clicks` changed the board, and `wasted` ones did not. `flags` is the clicks that set or took a
 * flag. The last two are absent where they were not counted.
 */
export type Entry = [
  id: string,
  at: number,
  ms: number,
  threeBV: number,
  clicks: number,
  wasted?: number,
  flags?: number,
];

/** Each table's games, oldest first. */
export type Records = Partial<Record<Table, Entry[]>>;

const NAMES = Object.keys(PRESETS) as Preset[];
const TABLES: Table[] = [...NAMES, ...NAMES.map((name) => `${name}-no-guess` as const), 'daily'];
/** In one table. Past this the oldest games go, but never one of the best. */
const MOST_GAMES = 5000;
const BEST = 10;

const count = wholeNumber(0, 2 ** 40);
const fields = [v.pipe(v.string(), v.maxLength(16)), count, count, count, count] as const;
const entrySchema = v.union([
  v.strictTuple(fields),
  v.strictTuple([...fields, count]),
  v.strictTuple([...fields, count, count]),
]);

export const recordsSchema: v.GenericSchema<unknown, Records> = v.strictObject(
  Object.fromEntries(TABLES.map((table) => [table, v.optional(v.array(entrySchema))])),
);

/** The table that a game belongs in, or why it sets no record. */
export function tableOf(view: MinesweeperView): Result<Table> {
  const { origin, noGuess } = view;
  if (view.assisted || view.seats > 1) {
    return refuse(view.assisted ? 'assisted' : 'team');
  }
  if (origin !== 'dealt') {
    return origin === 'daily' ? ok(origin) : refuse(origin === 'retried' ? origin : 'given');
  }
  const preset = presetOf(view);
  return preset ? ok(noGuess ? (`${preset}-no-guess` as const) : preset) : refuse('custom');
}

/** Names a game by its mines, so that it counts once however often it is reopened or replayed. */
export const idOf = (layout: number[]): string =>
  Math.floor(seededRandom(layout.join())() * 2 ** 46).toString(36);

const isWin = ([, , , threeBV]: Entry): boolean => threeBV > 0;

const bestOf = (games: Entry[]): Entry[] =>
  games
    .filter(isWin)
    .sort((a, b) => a[2] - b[2])
    .slice(0, BEST);

/** The ten quickest wins in which no flag was ever set. */
export const bestWithoutFlags = (games: Entry[] = []): Entry[] =>
  bestOf(games.filter((game) => game[6] === 0));

/** The games that hold a place: the ten quickest, and the ten quickest without flags. */
export const placedIn = (games: Entry[]): Entry[] => [...bestOf(games), ...bestWithoutFlags(games)];

/** The games of both, each once. Of two tries at one board, the earlier stands. */
export function mergeRecords(ours: Records, theirs: Records): Records {
  const merged: Records = {};
  for (const table of TABLES.filter((each) => ours[each] ?? theirs[each])) {
    const ids = new Set<string>();
    const games = [...(ours[table] ?? []), ...(theirs[table] ?? [])]
      .sort((a, b) => a[1] - b[1])
      .filter(([id]) => !ids.has(id) && ids.add(id));
    const best = new Set(placedIn(games));
    let spare = games.length - MOST_GAMES;
    merged[table] = games.filter((game) => best.has(game) || (spare -= 1) < 0);
  }
  return merged;
}

/** Adds a finished game. If it sets no record or is there already, these very records come back. */
export function withGame(
  records: Records,
  view: MinesweeperView,
  at: number,
  wasted?: number,
  flags?: number,
): Records {
  const table = tableOf(view);
  const measures = measure(view);
  const id = idOf(view.layout ?? []);
  if (!table.ok || !measures || records[table.value]?.some(([known]) => known === id)) {
    return records;
  }
  const { ms, threeBV, clicks } = measures;
  const entry: Entry = [id, at, ms, view.status === 'won' ? threeBV : 0, clicks];
  const counts = flags === undefined ? [wasted] : [wasted, flags];
  return mergeRecords(records, {
    [table.value]: [wasted === undefined ? entry : [...entry, ...counts]],
  });
}

/** A finished game's place among the best times, from 1, or 0 if it has none. */
export function rankOf(
  records: Records,
  view: MinesweeperView,
  among: 'all' | 'without-flags' = 'all',
): number {
  const table = tableOf(view);
  const id = idOf(view.layout ?? []);
  const ms = measure(view)?.ms;
  const games = table.ok && view.status === 'won' ? (records[table.value] ?? []) : [];
  const best = among === 'all' ? bestOf(games) : bestWithoutFlags(games);
  // By its time too: another try at the same board may hold the place.
  return best.findIndex((entry) => entry[0] === id && entry[2] === ms) + 1;
}

export interface Summary {
  played: number;
  /** Oldest first. */
  wins: Entry[];
  /** The ten quickest. */
  best: Entry[];
  streak: number;
  longestStreak: number;
}

export function summarise(games: Entry[] = []): Summary {
  let [streak, longestStreak] = [0, 0];
  for (const game of games) {
    streak = isWin(game) ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const wins = games.filter(isWin);
  return { played: games.length, wins, best: bestOf(wins), streak, longestStreak };
}
