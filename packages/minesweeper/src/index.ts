export { mostMines, PRESETS, SIDE } from './rules/config.ts';
export type { MinesweeperConfig } from './rules/config.ts';
export type { BoardSize } from './rules/board.ts';
export {
  atDensity,
  dealtLike,
  densityOf,
  isSameGame,
  presetOf,
  retryOf,
} from './rules/choosing.ts';
export { minesweeper } from './rules/minesweeper.ts';
export type {
  MinesweeperClick,
  MinesweeperMove,
  MinesweeperState,
  MinesweeperStatus,
} from './rules/state.ts';
export type { MinesweeperCell, MinesweeperView } from './rules/view.ts';
