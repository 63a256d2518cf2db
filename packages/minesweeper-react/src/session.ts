import type { LocalSession, Session } from '@parlour/core';
import type { MinesweeperConfig, MinesweeperMove, MinesweeperView } from '@parlour/minesweeper';
import type { TimedMove } from '@parlour/minesweeper/replays';

export type MinesweeperSession = Session<MinesweeperConfig, MinesweeperMove, MinesweeperView>;

/** A finished game's moves, which only a session in the page has at hand. */
export const recordedMoves = (session: MinesweeperSession): TimedMove[] | undefined =>
  (session as Partial<Pick<LocalSession<unknown, unknown, unknown>, 'result'>>).result?.()?.record
    ?.moves as TimedMove[] | undefined;
