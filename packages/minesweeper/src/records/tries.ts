import * as v from 'valibot';
import type { MinesweeperView } from '../rules/view.ts';
import { idOf, withGame, type Records } from './tables.ts';

const MOST_REMEMBERED = 30;

/** The given boards that a player has lately seen, by id. */
export interface Tries {
  /** The daily board whose first try is under way. No other can set a daily record. */
  daily: string;
  /** Newest first. */
  tried: string[];
}

export const triesSchema: v.GenericSchema<unknown, Tries> = v.object({
  daily: v.string(),
  tried: v.array(v.string()),
});

/** Only the first try at a daily board counts, though it may be left and taken up again. */
export function dailyTry(tries: Tries, layout: number[]): 'first' | 'begun' | 'spent' {
  const id = idOf(layout);
  if (!tries.tried.includes(id)) {
    return 'first';
  }
  return tries.daily === id ? 'begun' : 'spent';
}

const withSeen = ({ tried }: Tries, id: string): string[] =>
  [id, ...tried].slice(0, MOST_REMEMBERED);

/** Notes that the daily board is being begun. If it was seen before, these very tries come back. */
export function withDailyBegun(tries: Tries, layout: number[]): Tries {
  const id = idOf(layout);
  return tries.tried.includes(id) ? tries : { daily: id, tried: withSeen(tries, id) };
}

/** What a player's finished games have left behind. */
export interface Career {
  records: Records;
  tries: Tries;
}

/** Enters a finished game. Whatever it leaves as it was comes back as the same object. */
export function withResult(
  { records, tries }: Career,
  view: MinesweeperView,
  at: number,
  wasted?: number,
  flags?: number,
): Career {
  const id = idOf(view.layout ?? []);
  const endsDaily = id === tries.daily;
  // A link can claim to be the daily board.
  const entered =
    view.origin !== 'daily' || endsDaily ? withGame(records, view, at, wasted, flags) : records;
  if (endsDaily) {
    return { records: entered, tries: { ...tries, daily: '' } };
  }
  const isNew = view.origin !== 'dealt' && view.origin !== 'retried' && !tries.tried.includes(id);
  return { records: entered, tries: isNew ? { ...tries, tried: withSeen(tries, id) } : tries };
}
