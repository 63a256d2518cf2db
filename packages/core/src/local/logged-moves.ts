import type { Game } from '../game.ts';
import { playAndLog, type LogEntry } from '../match.ts';
import { EMPTY_LOG, logMove, unpackLog } from './move-log.ts';
import { replay, startOf } from '../replay.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { Save } from './save.ts';

/** Past this many moves the log is dropped, so that a save stays small. Play goes on. */
export const LONGEST_LOG = 20_000;

/** Plays and logs some moves. One refusal refuses them all. */
export function withMoves<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  save: Save<Config, State>,
  entries: readonly LogEntry[],
): Result<Save<Config, State>> {
  let { match, log } = save;
  for (const [now, seat, move] of entries) {
    const played = playAndLog(game, match, { move, seat, now });
    if (!played.ok) {
      return played;
    }
    match = played.value.match;
    log = log && log.length < LONGEST_LOG ? logMove(log, played.value.entry) : null;
  }
  return ok({ ...save, match, log });
}

/** The save as it was before a person's latest move. */
export function undone<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  save: Save<Config, State>,
): Result<Save<Config, State>> {
  const { match, players, log } = save;
  const entries = log && unpackLog(log);
  const start = startOf(game, match);
  if (!entries || !start.ok || !replay(game, match, entries).ok) {
    return refuse('no-history');
  }
  const kept = entries.map(([, by]) => players[Number(by)]?.computer).lastIndexOf(null);
  return kept < 0
    ? refuse('nothing-to-undo')
    : withMoves(game, { ...save, match: start.value, log: EMPTY_LOG }, entries.slice(0, kept));
}
