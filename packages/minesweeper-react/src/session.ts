import type { Session } from '@parlour/core';
import {
  mostMines,
  type MinesweeperConfig,
  type MinesweeperMove,
  type MinesweeperView,
} from '@parlour/minesweeper';

export type MinesweeperSession = Session<MinesweeperConfig, MinesweeperMove, MinesweeperView>;

/** A board like this one, to be dealt. A given one may have more mines than a deal allows. */
export function dealtLike(
  board: Omit<MinesweeperConfig, 'layout' | 'start' | 'origin'>,
): MinesweeperConfig {
  const { width, height, mines, noGuess } = board;
  return { width, height, noGuess, mines: Math.min(mines, mostMines(width, height)) };
}

/** The smiley's board: fresh mines, unless the host gave this very board. */
export const nextConfig = (view: MinesweeperView): MinesweeperConfig | undefined =>
  view.origin === 'given' ? undefined : dealtLike(view);
