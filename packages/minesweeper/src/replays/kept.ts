import * as v from 'valibot';
import { measure } from '../records/measures.ts';
import { idOf, placedIn, type Entry, type Records } from '../records/tables.ts';
import type { MinesweeperView } from '../rules/view.ts';
import type { Replay } from './replay.ts';

/** The replays of the games that hold a place in the records. */
export type Replays = Record<string, Replay>;

export const replaysSchema: v.GenericSchema<unknown, Replays> = v.record(
  v.string(),
  v.object({ board: v.string(), moves: v.string() }),
);

/** By its time too: two devices may each have tried one daily board. */
const nameOf = (id: string, ms: number): string => `${id} ${ms}`;

/** A game of the records has no replay if it has lost its place, or is older than replays. */
export const replayFor = (replays: Replays, [id, , ms]: Entry): Replay | undefined =>
  replays[nameOf(id, ms)];

/** The replays of both, as far as their games hold a place in these records. */
export function mergeReplays(records: Records, ours: Replays, theirs: Replays): Replays {
  const placed = Object.values(records).flatMap((games = []) => placedIn(games));
  const names = new Set(placed.map(([id, , ms]) => nameOf(id, ms)));
  return Object.fromEntries(
    Object.entries({ ...theirs, ...ours }).filter(([name]) => names.has(name)),
  );
}

/** Adds a finished game's replay. If it holds no place or is there, these very replays come back. */
export function withReplay(
  records: Records,
  replays: Replays,
  view: MinesweeperView,
  replay: Replay,
): Replays {
  const name = nameOf(idOf(view.layout ?? []), measure(view)?.ms ?? 0);
  const merged = mergeReplays(records, replays, { [name]: replay });
  return merged[name] && !replays[name] ? merged : replays;
}
