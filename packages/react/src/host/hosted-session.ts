import {
  createLocalSession,
  type Agent,
  type Game,
  type LocalSession,
  type Player,
  type Result,
} from '@parlour/core';
import { browserClock, browserEntropy } from '../browser.ts';
import { callHost } from './call-host.ts';
import type { GameOptions, PlayerOption } from './props.ts';

const COLOURS = 8;

const seatPlayers = (players?: readonly PlayerOption[]): Player[] | undefined =>
  players?.map(({ name, computer }, seat) => ({
    name: name ?? '',
    colour: seat % COLOURS,
    computer: computer ? Number(computer) : null,
  }));

type Terms = Pick<GameOptions<unknown, never>, 'players' | 'locked' | 'seed'>;

/** What gives a match a save of its own beside its config, or `undefined` if nothing does. */
export function termsOf({ players, locked, seed }: Terms): object | undefined {
  const terms = {
    players: seatPlayers(players),
    locked: locked || undefined,
    seed: seed ?? undefined,
  };
  return Object.values(terms).some((term) => term !== undefined) ? terms : undefined;
}

/** Changes whenever the options call for another session. */
export const sessionKey = (
  id: string,
  options: Terms & { config?: unknown; saveKey?: string | null; storage?: object },
): string =>
  JSON.stringify([id, options.config, options.saveKey, termsOf(options), !options.storage]);

/** A session on a site's terms. `latest` gives the callbacks, which may change at every render. */
export function createHostedSession<Config, Move, View>(
  { game, agent }: { game: Game<Config, unknown, Move, View>; agent?: Agent<Move> },
  { config, players, locked, seed }: GameOptions<Config, View, Move>,
  latest: { readonly current: Pick<GameOptions<Config, View, Move>, 'onMove'> },
): Result<LocalSession<Config, Move, View>> {
  return createLocalSession(game, {
    ...{ config, agent, locked },
    players: seatPlayers(players),
    seed: seed ?? undefined,
    clock: browserClock,
    entropy: browserEntropy,
    onMove(event) {
      const { onMove } = latest.current;
      if (onMove) {
        callHost(() => onMove(event));
      }
    },
  });
}
