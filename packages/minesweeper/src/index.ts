export { mostMines, PRESETS, SIDE } from './config.ts';
export type { BoardSize, MinesweeperConfig } from './config.ts';
export { minesweeper } from './minesweeper.ts';
export type {
  MinesweeperClick,
  MinesweeperMove,
  MinesweeperState,
  MinesweeperStatus,
} from './state.ts';
export type { MinesweeperCell, MinesweeperView } from './view.ts';
