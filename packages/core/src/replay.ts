import type { Actor, Game, Seat } from './game.ts';
import { advance, createMatch, playMove, type Match } from './match.ts';
import { ok, refuse, type Result } from './result.ts';
import type { History } from './session.ts';

/** One accepted move. Timers are not logged: they fire again from the times. */
export type LogEntry<Move = unknown> = [now: number, by: Actor, move: Move];

/** History keeps one match in this many, and replays the rest on demand. */
const CHECKPOINT_EVERY = 32;

/**
 * Plays a match again from its seed and log, calling `visit` at the start and after each move.
 * Refuses with `replay-diverged` unless that leads to the match's own state.
 */
export function replay<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  log: readonly LogEntry[],
  visit?: (match: Match<Config, State>, step: number) => void,
): Result<Match<Config, State>> {
  const { config, seats, seed, began } = match;
  let current = createMatch(game, { config, seats, seed, now: began });
  for (let step = 0; current.ok; step += 1) {
    visit?.(current.value, step);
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

/** A finished match's past views, as one seat saw them. */
export function openHistory<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  log: readonly LogEntry[] | null,
  viewer: Seat | null,
): Result<History<View>> {
  if (!game.outcome(match.state)) {
    return refuse('match-not-over');
  }
  if (!log) {
    return refuse('no-history');
  }
  const checkpoints: Match<Config, State>[] = [];
  const replayed = replay(game, match, log, (past, step) => {
    if (step % CHECKPOINT_EVERY === 0) {
      checkpoints.push(past);
    }
  });
  if (!replayed.ok) {
    return replayed;
  }
  return ok({
    moves: log.length,
    viewAt(wanted) {
      const step = Math.min(Math.max(wanted, 0), log.length);
      const checkpoint = Math.floor(step / CHECKPOINT_EVERY);
      let past = checkpoints[checkpoint] ?? match;
      for (const [now, seat, move] of log.slice(checkpoint * CHECKPOINT_EVERY, step)) {
        const next = playMove(game, past, { move, seat, now });
        past = next.ok ? next.value : past;
      }
      return Promise.resolve({ view: game.view(past.state, viewer), now: past.now });
    },
  });
}
