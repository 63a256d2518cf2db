export { dailyPuzzle, isOnShow } from './puzzle/daily.ts';
export type { Puzzle } from './puzzle/daily.ts';
export { lineOf } from './puzzle/proof.ts';
export type { Line, PuzzleGoal } from './puzzle/proof.ts';
export { PUZZLE_AREA } from './puzzle/sketch.ts';
