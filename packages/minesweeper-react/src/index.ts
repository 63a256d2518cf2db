export { MinesweeperBoard } from './board.tsx';
export type { CellNote, MinesweeperBoardProps } from './board.tsx';
export { Minesweeper } from './minesweeper.tsx';
export type { MinesweeperProps } from './minesweeper.tsx';
export { MinesweeperPlay } from './play.tsx';
export type { MinesweeperPlayProps } from './play.tsx';
