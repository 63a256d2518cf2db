import type { Session } from '@parlour/core';
import type { MinesweeperConfig, MinesweeperMove, MinesweeperView } from '@parlour/minesweeper';

export type MinesweeperSession = Session<MinesweeperConfig, MinesweeperMove, MinesweeperView>;

/** The smiley's board: fresh mines, unless the host gave this very board. */
export function nextConfig(view: MinesweeperView): Partial<MinesweeperConfig> | undefined {
  const { width, height, mines, origin } = view;
  return origin === 'retried' ? { width, height, mines } : undefined;
}

/** The same mines again. A given board is the same anyway. */
export function retryConfig(view: MinesweeperView): Partial<MinesweeperConfig> | undefined {
  const { width, height, mines, origin, layout, start } = view;
  return origin === 'dealt' && layout
    ? { width, height, mines, layout, start: start ?? undefined, retry: true }
    : undefined;
}
