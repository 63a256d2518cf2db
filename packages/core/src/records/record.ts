import type { Game, Score } from '../game.ts';
import type { LogEntry, Match } from '../match.ts';
import { startOf } from '../replay.ts';

export const RECORD_FORMAT = 1;

/** A finished match as JSON, from which `verifyRecord` plays it again. */
export interface MatchRecord {
  format: typeof RECORD_FORMAT;
  game: string;
  /** The game's own version. */
  version: number;
  config: unknown;
  seats: number;
  seed: string;
  /** The match time at setup. */
  began: number;
  endedAt: number;
  moves: LogEntry[];
}

export interface MatchResult {
  /** One for each seat. */
  scores: Score[];
  /** From the deal to the end, without pauses. */
  durationMs: number;
  /** `null` if the log was dropped, or the match kept an older rule. */
  record: MatchRecord | null;
}

/** A game that keeps no score gives each winner one point out of one. */
export function scoresOf<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  { seats, state }: Match<Config, State>,
): Score[] {
  const winners = game.outcome(state)?.winners ?? [];
  return Array.from(
    { length: seats },
    (_, seat) => game.score?.(state, seat) ?? { points: Number(winners.includes(seat)), outOf: 1 },
  );
}

/** A record holds no state, so it cannot carry the mark of an older rule. */
function keepsOlderRule<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
): boolean {
  const plain = { ...game, replayFrom: undefined };
  return JSON.stringify(startOf(game, match)) !== JSON.stringify(startOf(plain, match));
}

/** What a finished match came to. */
export function matchResult<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  moves: LogEntry[] | null,
): MatchResult {
  const { version, config, seats, seed, began } = match;
  // A match that ended in an earlier release has no note of when.
  const endedAt = match.endedAt ?? moves?.at(-1)?.[0] ?? match.now;
  return {
    scores: scoresOf(game, match),
    durationMs: endedAt - began,
    record:
      moves && !keepsOlderRule(game, match)
        ? {
            format: RECORD_FORMAT,
            game: game.id,
            version,
            config,
            seats,
            seed,
            began,
            endedAt,
            moves,
          }
        : null,
  };
}
