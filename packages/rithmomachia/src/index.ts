export { CELLS, opponentOf, placeOf } from './rules/cells.ts';
export type { Cell, Side } from './rules/cells.ts';
export {
  COMMON_VICTORIES,
  lengthOf,
  LENGTHS,
  nextGameConfig,
  PROPER_VICTORIES,
  rematchConfig,
  seatOf,
  sideOf,
} from './rules/config.ts';
export type { CommonVictory, Length, ProperVictory, RithmomachiaConfig } from './rules/config.ts';
export { armyOf, totalOf } from './rules/pieces.ts';
export type { Board, Piece, Placement, Rules, Shape } from './rules/pieces.ts';
export type { Progression } from './rules/progressions.ts';
export { levelBeaten } from './records/levels.ts';
export type { LevelBeaten } from './records/levels.ts';
export { exportGame, importGame, restartFor } from './records/record.ts';
export type { GameRecord, ImportFault } from './records/record.ts';
export { offeredTo, rithmomachia } from './rules/rithmomachia.ts';
export type {
  BoardMove,
  Capture,
  Ending,
  Harmony,
  Relation,
  RithmomachiaMove,
  RithmomachiaView,
} from './rules/state.ts';
export { applyMove, capturesOf, legalMoves, pastViews, startingView } from './rules/turn.ts';
export { progressOf } from './rules/victories.ts';
