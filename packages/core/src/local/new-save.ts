import type { Game } from '../game.ts';
import { createMatch } from '../match.ts';
import { parseWith } from '../parse.ts';
import { playersSchema } from '../players.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { Player } from '../session.ts';
import type { LocalOptions } from './local-session-types.ts';
import { EMPTY_LOG } from './move-log.ts';
import type { Save } from './save.ts';

/** Deals a match from `fresh`, or from the session's own seed if it has one. */
export function newSave<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  { agent, seed }: Pick<LocalOptions<Move>, 'agent' | 'seed'>,
  wanted: { config: unknown; players: Player[]; fresh: string },
): Result<Save<Config, State>> {
  const { config = {}, fresh } = wanted;
  const players = parseWith(playersSchema, wanted.players, 'bad-players');
  if (!players.ok) {
    return players;
  }
  if (players.value.some(({ computer }) => (computer ?? 0) > (agent?.levels ?? 0))) {
    return refuse('no-such-computer');
  }
  const parsed = game.parseConfig(config);
  const dealt = parsed.ok && seed !== undefined ? game.configForSeed?.(parsed.value, seed) : null;
  if (dealt?.ok === false) {
    return dealt;
  }
  const match = createMatch(game, {
    config: dealt?.value ?? config,
    seats: players.value.length,
    seed: seed ?? fresh,
  });
  const attempt = seed === undefined ? undefined : fresh;
  return match.ok
    ? ok({ match: match.value, players: players.value, paused: false, log: EMPTY_LOG, attempt })
    : match;
}

/** Whether two saves are of one match, at whatever point in it. */
export const isSameMatch = (a: Save<unknown, unknown>, b: Save<unknown, unknown>): boolean =>
  a.match.seed === b.match.seed && a.attempt === b.attempt;
