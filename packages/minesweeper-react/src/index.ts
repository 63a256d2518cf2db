export type { MinesweeperConfig, MinesweeperMove, MinesweeperView } from '@parlour/minesweeper';
export type {
  Features,
  GameHandle,
  GameStorage,
  MatchRecord,
  MatchResult,
  Messages,
  MoveEvent,
  Outcome,
  PlayerOption,
  ResultsProps,
  Score,
  Theme,
} from '@parlour/react';
export { MinesweeperBoard } from './board/board.tsx';
export type { MinesweeperBoardProps } from './board/board.tsx';
export type { CellNote } from './board/note.ts';
export { Minesweeper } from './minesweeper.tsx';
export type { MinesweeperProps } from './minesweeper.tsx';
export { MinesweeperPlay } from './play/play.tsx';
export type { MinesweeperPlayProps } from './play/play.tsx';
