import type { Session } from '@parlour/core';
import type { MinesweeperConfig, MinesweeperMove, MinesweeperView } from '@parlour/minesweeper';

export type MinesweeperSession = Session<MinesweeperConfig, MinesweeperMove, MinesweeperView>;
