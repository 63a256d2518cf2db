import type { Player, Seat } from '@parlour/core';
import { useState } from 'react';
import * as v from 'valibot';
import { useReadStatus, useStoredForGame } from './stored.tsx';

/** Settings that came in an address. Their game is saved beside the player's own. */
export interface GameLink<Config> {
  config: Partial<Config>;
  /** The player has gone to another game, so the address should no longer hold these settings. */
  onLeave: () => void;
}

/** A match that the player has asked for. */
export interface StartRequest<Config> {
  config: Config;
  players: Player[];
  moves?: readonly { seat: Seat; move: unknown }[];
}

export interface SideGames<Config> {
  /** It is known which game is in play. */
  isReady: boolean;
  /** The name of the side game in play, or `null` for the player's own game or a link's. */
  side: string | null;
  /** For the game in play to carry out, or to ask about. */
  request: StartRequest<Config> | null;
  /** Goes to a side game, or with `null` to the player's own. */
  goTo(side: string | null, request?: StartRequest<Config>): void;
  onRequestDone(): void;
}

const sideSchema = v.nullable(v.string());

/** Which of a player's games is in play. A side game, such as a daily one, has a save of its own. */
export function useSideGames<Config>(
  link: GameLink<Config> | undefined,
  hasSaveKey: boolean,
  isKept: boolean,
): SideGames<Config> {
  const [stored, store] = useStoredForGame('side', sideSchema, null, isKept);
  const isReady = useReadStatus('side', isKept) !== 'reading' && hasSaveKey;
  const [side, setSide] = useState<string | null>();
  const [request, setRequest] = useState<StartRequest<Config> | null>(null);
  // Read once, so that another tab's choice does not switch games here.
  if (isReady && side === undefined) {
    setSide(stored);
  }
  return {
    isReady: side !== undefined,
    side: link ? null : (side ?? null),
    request: link ? null : request,
    goTo(next, asked) {
      if (next !== stored) {
        store(next);
      }
      setSide(next);
      setRequest(asked ?? null);
      link?.onLeave();
    },
    onRequestDone: () => setRequest(null),
  };
}

/** Whether two configs mean the same once their defaults are filled in. */
export function isSameConfig(
  game: { parseConfig(input: unknown): unknown },
  a: unknown,
  b: unknown,
): boolean {
  return JSON.stringify(game.parseConfig(a)) === JSON.stringify(game.parseConfig(b));
}
