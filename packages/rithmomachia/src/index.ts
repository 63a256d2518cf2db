export { CELLS, opponentOf, placeOf } from './cells.ts';
export type { Cell, Side } from './cells.ts';
export { COMMON_VICTORIES, PROPER_VICTORIES, seatOf, sideOf } from './config.ts';
export type { CommonVictory, ProperVictory, RithmomachiaConfig } from './config.ts';
export { armyOf, totalOf } from './pieces.ts';
export type { Board, Piece, Placement, Rules, Shape } from './pieces.ts';
export type { Progression } from './progressions.ts';
export { exportGame, importGame } from './record.ts';
export type { GameRecord, ImportFault } from './record.ts';
export { offeredTo, rithmomachia } from './rithmomachia.ts';
export type {
  BoardMove,
  Capture,
  Ending,
  Harmony,
  Relation,
  RithmomachiaMove,
  RithmomachiaView,
} from './state.ts';
export { applyMove, capturesOf, legalMoves, pastViews, startingView } from './turn.ts';
export { progressOf } from './victories.ts';
