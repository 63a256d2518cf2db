import * as v from 'valibot';
import type { Game, Outcome, Score } from '../game.ts';
import { LONGEST_LOG } from '../local/logged-moves.ts';
import { sortedJson } from '../local/save.ts';
import { advance, createMatch, deadline, playMove, type Match } from '../match.ts';
import { parseWith } from '../parse.ts';
import { ok, refuse, type Result } from '../result.ts';
import { RECORD_FORMAT, scoresOf, type MatchRecord } from './record.ts';

const MOST_CHARACTERS = 2_000_000;
const LONGEST_SEED = 1000;
/** Moves and fired timers together. A forged time could otherwise keep a turn timer firing for ever. */
const MOST_STEPS = 100_000;

export interface VerifiedRecord {
  outcome: Outcome;
  /** One for each seat. */
  scores: Score[];
  durationMs: number;
}

/** What the record must have been played with. The config is as a site gives it, without defaults. */
interface Expected {
  seed?: string;
  config?: unknown;
}

const time = v.pipe(v.number(), v.finite());

const recordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  game: v.string(),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  config: v.unknown(),
  seats: v.number(),
  seed: v.string(),
  began: time,
  endedAt: time,
  moves: v.array(v.strictTuple([time, v.union([v.number(), v.literal('dealer')]), v.unknown()])),
});

function readRecord(json: unknown): Result<MatchRecord> {
  const { format, moves, seed } = (json ?? {}) as Record<string, unknown>;
  if (typeof format === 'number' && format > RECORD_FORMAT) {
    return refuse('record-newer');
  }
  if (
    (Array.isArray(moves) && moves.length > LONGEST_LOG) ||
    (typeof seed === 'string' && seed.length > LONGEST_SEED) ||
    JSON.stringify(json ?? null).length > MOST_CHARACTERS
  ) {
    return refuse('record-too-long');
  }
  return parseWith(recordSchema, json, 'record-damaged');
}

function isPlayedWith<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  match: Match<Config, State>,
  config: unknown,
): boolean {
  const parsed = game.parseConfig(config);
  if (!parsed.ok) {
    return false;
  }
  const derived = game.configForSeed?.(parsed.value, match.seed);
  const seeded = derived?.ok ? game.parseConfig(derived.value) : parsed;
  return [parsed, seeded].some(
    (each) => each.ok && sortedJson(each.value) === sortedJson(match.config),
  );
}

/** `advance`, but one timer at a time, so that it can give up. */
function waitUntil<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  from: Match<Config, State>,
  now: number,
): Result<Match<Config, State>> {
  if (now < from.now) {
    return refuse('record-damaged');
  }
  let match = from;
  while (match.revision <= MOST_STEPS) {
    const due = deadline(game, match);
    if (due === null || due > now) {
      return ok(match);
    }
    match = advance(game, match, due);
  }
  return refuse('record-too-long');
}

function playThrough<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  start: Match<Config, State>,
  { moves, endedAt }: MatchRecord,
): Result<Match<Config, State>> {
  let match = start;
  for (const [now, seat, move] of moves) {
    const waited = waitUntil(game, match, now);
    if (!waited.ok) {
      return waited;
    }
    const played = playMove(game, waited.value, { move, seat, now });
    if (!played.ok) {
      return refuse('record-illegal-move');
    }
    match = played.value;
  }
  return waitUntil(game, match, endedAt);
}

function verify<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  record: MatchRecord,
  expected: Expected,
): Result<VerifiedRecord> {
  const { config, seats, seed, began, endedAt } = record;
  if (record.game !== game.id) {
    return refuse('record-of-other-game');
  }
  if (record.version > game.version) {
    return refuse('record-newer');
  }
  if (expected.seed !== undefined && expected.seed !== seed) {
    return refuse('record-of-other-seed');
  }
  const start = createMatch(game, { config, seats, seed, now: began });
  if (!start.ok) {
    return refuse('record-damaged');
  }
  if (expected.config !== undefined && !isPlayedWith(game, start.value, expected.config)) {
    return refuse('record-of-other-config');
  }
  const end = playThrough(game, start.value, record);
  if (!end.ok) {
    return end;
  }
  const outcome = game.outcome(end.value.state);
  if (!outcome) {
    return refuse('record-unfinished');
  }
  return end.value.now === endedAt
    ? ok({ outcome, scores: scoresOf(game, end.value), durationMs: endedAt - began })
    : refuse('record-damaged');
}

/**
 * Plays a record again and gives what it comes to. Never throws. This proves that the moves were
 * legal, not that play was honest: whoever holds the seed can work out the deal.
 */
export function verifyRecord<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  record: unknown,
  expected?: Expected,
): Result<VerifiedRecord> {
  try {
    const read = readRecord(record);
    return read.ok ? verify(game, read.value, expected ?? {}) : read;
  } catch {
    // A stranger's JSON may nest too deep to write out, or trip a game's own rules.
    return refuse('record-damaged');
  }
}
