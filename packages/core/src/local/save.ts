import * as v from 'valibot';
import type { Game } from '../game.ts';
import { migrateMatch, type Match } from '../match.ts';
import { moveLogSchema, type MoveLog } from './move-log.ts';
import { playersSchema } from '../players.ts';
import { fingerprint } from '../random.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { Player } from '../session.ts';

/** The version of the wrapping. The state inside has the game's own version. */
const FORMAT = 1;

export interface Save<Config, State> {
  match: Match<Config, State>;
  players: Player[];
  paused: boolean;
  /** `null` once the moves can no longer be replayed. The match opens all the same. */
  log: MoveLog | null;
  /** Tells apart the matches that are dealt from one given seed. */
  attempt?: string;
}

const saveSchema = v.object({
  format: v.literal(FORMAT),
  // Games trust their own state, so a fingerprint stands in for a schema of each one.
  check: v.string(),
  match: v.unknown(),
  players: playersSchema,
  paused: v.boolean(),
  log: v.unknown(),
  attempt: v.optional(v.string()),
});

/**
 * The texts to try storing, best first: where space is short, the position matters more than its
 * history. The match is serialised once, for its fingerprint and for both texts.
 */
export function* saveTexts<Config, State>(save: Save<Config, State>): Generator<string> {
  const { players, paused, attempt } = save;
  const match = JSON.stringify(save.match);
  const head = `{"format":${FORMAT},"check":"${fingerprint(match)}","match":${match},`;
  for (const log of [save.log, null]) {
    yield head + JSON.stringify({ players, paused, log, attempt }).slice(1);
  }
}

export function readSave<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  json: unknown,
): Result<Save<Config, State>> {
  if (v.is(v.object({ format: v.number() }), json) && json.format > FORMAT) {
    return refuse('save-newer');
  }
  if (!v.is(saveSchema, json) || json.check !== fingerprint(JSON.stringify(json.match))) {
    return refuse('save-corrupt');
  }
  const { players, paused, attempt } = json;
  const match = json.match as Match<Config, State>;
  const current = migrateMatch(game, match);
  if (!current.ok) {
    return current;
  }
  if (players.length !== match.seats) {
    return refuse('save-corrupt');
  }
  const log = v.is(moveLogSchema, json.log) ? json.log : null;
  return ok({ match: current.value, players, paused, log, attempt });
}

const sortKeys = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON in which the order of keys makes no difference. */
export const sortedJson = (value: unknown): string => JSON.stringify(value, sortKeys);

/**
 * Each config that a site gives has a save of its own, so one board never resumes or replaces
 * another. The config is taken as given, since a later release may fill in more defaults.
 */
export function storageKey(saveKey: string, config: unknown, terms?: unknown): string {
  const given = sortedJson(terms === undefined ? (config ?? {}) : [config ?? {}, terms]);
  return `parlour:save:${saveKey}${given === '{}' ? '' : `:${fingerprint(given)}`}`;
}
