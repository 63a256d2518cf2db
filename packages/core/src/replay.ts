import * as v from 'valibot';
import type { Game, Seat } from './game.ts';
import { moveLogSchema, unpackLog, type MoveLog } from './local/move-log.ts';
import { advance, createMatch, playMove, type LogEntry, type Match } from './match.ts';
import { ok, refuse, type Result } from './result.ts';

/** History keeps one match in this many, and replays the rest on demand. */
const CHECKPOINT_EVERY = 32;

/** The match as it was before its first move. */
export function startOf<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  { config, seats, seed, began, state }: Match<Config, State>,
): Result<Match<Config, State>> {
  const start = createMatch(game, { config, seats, seed, now: began });
  return start.ok && game.replayFrom
    ? ok({ ...start.value, state: game.replayFrom(start.value.state, state) })
    : start;
}

/** Yields the match at its start and after each move, and returns where the log leads. */
function* steps<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  log: readonly LogEntry[],
): Generator<Match<Config, State>, Result<Match<Config, State>>> {
  let current = startOf(game, match);
  for (let step = 0; current.ok; step += 1) {
    yield current.value;
    const entry = log[step];
    if (!entry) {
      const end = advance(game, current.value, match.now);
      if (JSON.stringify(end.state) === JSON.stringify(match.state)) {
        return ok(end);
      }
      break;
    }
    const [now, seat, move] = entry;
    current = playMove(game, current.value, { move, seat, now });
  }
  return refuse('replay-diverged');
}

/**
 * Plays a match again from its seed and log. Refuses with `replay-diverged` unless that leads to
 * the match's own state. The log is a list of entries, or packed as a save holds it.
 */
export function replay<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  log: readonly LogEntry[] | MoveLog | null,
): Result<Match<Config, State>> {
  const entries: unknown = v.is(moveLogSchema, log) ? unpackLog(log) : log;
  // A move from after the match's own time could keep a turn timer firing for ever.
  const isEntry = (entry: unknown): entry is LogEntry =>
    Array.isArray(entry) && typeof entry[0] === 'number' && entry[0] <= match.now;
  if (!Array.isArray(entries) || !entries.every(isEntry)) {
    return refuse('replay-diverged');
  }
  const replaying = steps(game, match, entries);
  for (;;) {
    const next = replaying.next();
    if (next.done) {
      return next.value;
    }
  }
}

export interface PastViews<View> {
  moves: number;
  viewAt(step: number, viewer: Seat | null): { view: View; now: number };
}

/** A finished match's past. `breathe` is awaited now and then, so that a long replay stalls nobody. */
export async function openHistory<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  log: readonly LogEntry[] | null,
  breathe?: () => Promise<unknown>,
): Promise<Result<PastViews<View>>> {
  if (!game.outcome(match.state)) {
    return refuse('match-not-over');
  }
  if (!log) {
    return refuse('no-history');
  }
  const checkpoints: Match<Config, State>[] = [];
  const replaying = steps(game, match, log);
  let next = replaying.next();
  for (let step = 0; !next.done; step += 1, next = replaying.next()) {
    if (step % CHECKPOINT_EVERY === 0) {
      checkpoints.push(next.value);
      await breathe?.();
    }
  }
  if (!next.value.ok) {
    return next.value;
  }
  return ok({
    moves: log.length,
    viewAt(wanted, viewer) {
      const step = Math.min(Math.max(wanted, 0), log.length);
      const checkpoint = Math.floor(step / CHECKPOINT_EVERY);
      let past = checkpoints[checkpoint] ?? match;
      for (const [now, seat, move] of log.slice(checkpoint * CHECKPOINT_EVERY, step)) {
        const played = playMove(game, past, { move, seat, now });
        past = played.ok ? played.value : past;
      }
      return { view: game.view(past.state, viewer), now: past.now };
    },
  });
}
