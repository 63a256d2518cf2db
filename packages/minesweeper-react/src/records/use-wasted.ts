import { wholeNumber } from '@parlour/core';
import type { MinesweeperView } from '@parlour/minesweeper';
import { useStoredForGame } from '@parlour/react';
import { useEffect } from 'react';
import * as v from 'valibot';

/** The player's own game, its side games, and a few from links. */
const MOST_GAMES = 8;
const NONE: [game: string, count: number][] = [];
const countsSchema = v.array(v.strictTuple([v.string(), wholeNumber(0, 2 ** 40)]));

export interface Wasted {
  /** Absent where this screen cannot know it: in a team, or in a game that ended elsewhere. */
  count?: number;
  add(): void;
}

/**
 * Counts the clicks that changed nothing, from the first reveal on. The rules refuse them, so the
 * match has no trace of them. `isLive`: this screen has shown the game before its end.
 */
export function useWasted(view: MinesweeperView, isLive: boolean): Wasted {
  const [counts, store] = useStoredForGame('wasted', countsSchema, NONE);
  const { seats, width, height, start, startedAt, endedAt } = view;
  // A view has no id, but no two of a player's games begin on the same cell at the same instant.
  const game = [width, height, start, startedAt].join();
  const stored = counts.find(([known]) => known === game)?.[1];
  const count = seats === 1 && isLive ? (stored ?? 0) : stored;

  function keep(next: number): void {
    const others = counts.filter(([known]) => known !== game).slice(0, MOST_GAMES - 1);
    store([[game, next], ...others]);
  }

  // A clean game's count is stored too, for its review after a reload.
  useEffect(() => {
    if (endedAt !== null && count === 0 && stored === undefined) {
      keep(0);
    }
  });
  return {
    count,
    add() {
      if (count !== undefined && startedAt !== null && endedAt === null) {
        keep(count + 1);
      }
    },
  };
}
