import type { Cell, Side } from './cells.ts';
import type { CommonVictory, ProperVictory, RithmomachiaConfig } from './config.ts';
import type { Board, Piece } from './pieces.ts';
import type { Progression } from './progressions.ts';

export interface BoardMove {
  type: 'move';
  from: Cell;
  to: Cell;
  /** Modern rules: one more enemy to remove after the move. */
  ambush?: Cell;
}

export type RithmomachiaMove =
  BoardMove | { type: 'resign' | 'offer-draw' | 'accept-draw' | 'decline-draw' };

export type Relation =
  'equality' | 'multiple' | 'divisor' | 'sum' | 'difference' | 'product' | 'ratio';

/** One capture, with the reason that it works. */
export interface Capture {
  way: 'landing' | 'ambush' | 'meeting' | 'assault' | 'siege';
  /** `null` for a siege, which needs no arithmetic. */
  relation: Relation | null;
  /** The arithmetic, such as `9 + 16 = 25`. */
  sum: string | null;
  cell: Cell;
  piece: Piece;
  /** The one layer that a classical pyramid loses, or `null` if the piece falls whole. */
  layer: number | null;
  /** The other pieces that take part. A piece that lands is not among them. */
  helpers: Cell[];
}

export interface Harmony {
  side: Side;
  kinds: Progression[];
  /** In the order of `cells` under modern rules, and rising under classical ones. */
  numbers: number[];
  /** A big or great victory has fewer cells than numbers when prisoners make up the rest. */
  cells: Cell[];
}

export interface Ending {
  /** `null` is a draw. */
  winner: Side | null;
  by:
    | 'points'
    | 'harmony'
    | CommonVictory
    | ProperVictory
    | 'exhaustion'
    | 'resignation'
    | 'repetition'
    | 'no-captures'
    | 'agreement';
}

/** Nothing is hidden in this game, so the state is also every seat's view. */
export interface RithmomachiaView {
  config: RithmomachiaConfig;
  board: Board;
  turn: Side;
  /** The pieces that each side has taken. */
  prisoners: Record<Side, Piece[]>;
  /** Points under modern rules, and captured value under classical ones. */
  score: Record<Side, number>;
  /** Plies since the last capture. */
  quiet: number;
  /** Every ply so far, in notation. */
  moves: string[];
  last: { from: Cell; to: Cell; captures: Capture[] } | null;
  /** The harmonies that stand, or the numbers of a proper victory. */
  harmonies: Harmony[];
  /** The latest offer of a draw. It lapses when the other side moves. */
  offer: { by: Side; ply: number; declined: boolean } | null;
  ending: Ending | null;
}
