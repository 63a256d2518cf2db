import { seededRandom } from '@parlour/core';
import { DEEPEST, moveOf, xorshift, type CompactBoard } from './compact-board.ts';
import { CompactClassical } from './compact-classical.ts';
import { CompactModern } from './compact-modern.ts';
import { opponentOf } from '../rules/cells.ts';
import type { Rules } from '../rules/pieces.ts';
import { Search } from './search.ts';
import type { BoardMove, RithmomachiaView } from '../rules/state.ts';
import { progressOf } from '../rules/victories.ts';

export interface Strength {
  depth: number;
  /** Plies of captures followed past that depth. */
  captures: number;
  /** The most that chance adds to a move's worth. */
  whim: number;
  /** It steers for forks, and plays on rather than let a quiet game be drawn. */
  setsTraps?: boolean;
  /** The share of its moves on which it forgets that the opponent will reply. */
  lapses?: number;
}

/** The lower levels stop at a depth, so that they play alike on every device. */
export const STRENGTHS: Record<Rules, Strength[]> = {
  modern: [
    { depth: 1, captures: 0, whim: 900 },
    { depth: 1, captures: 1, whim: 450 },
    { depth: 1, captures: 3, whim: 110 },
    { depth: 2, captures: 6, whim: 50 },
    { depth: DEEPEST / 2, captures: 8, whim: 4 },
  ],
  classical: [
    { depth: 1, captures: 0, whim: 6000 },
    { depth: 1, captures: 0, whim: 400 },
    { depth: 1, captures: 1, whim: 20, lapses: 0.35 },
    { depth: 2, captures: 2, whim: 20, lapses: 0.08 },
    { depth: DEEPEST / 2, captures: 6, whim: 3, setsTraps: true },
  ],
};

/** Seven moves before the draw, which is time enough to walk into a capture. */
const GAMBIT_PLIES = 86;

const CARELESS = { depth: 1, captures: 0 };

export interface Thought {
  move: BoardMove;
  /** To the side to move, where a point is about 100. */
  worth: number;
  depth: number;
  positions: number;
}

export const compactBoardOf = (view: RithmomachiaView): CompactBoard =>
  view.config.rules === 'modern' ? new CompactModern(view) : new CompactClassical(view);

/** Whether a piece is a fair price for going on: the draw is near, and the enemy neither leads nor is halfway. */
function isGambitDue(view: RithmomachiaView): boolean {
  const { has, needs } = progressOf(view, opponentOf(view.turn));
  const isAffordable = has <= progressOf(view, view.turn).has && has < (needs ?? Infinity) / 2;
  return view.config.quietDraw && view.quiet >= GAMBIT_PLIES && isAffordable;
}

export function think(
  view: RithmomachiaView,
  { whim, lapses = 0, ...strength }: Strength,
  seed: string,
  mustStop: (positions: number) => boolean,
): Thought {
  const random = seededRandom(seed);
  const next = xorshift(Math.floor(random() * 2 ** 31));
  const sight = random() < lapses ? CARELESS : strength;
  // A classical game that has gone quiet needs new positions more than the very best one.
  const most = whim + (view.config.rules === 'classical' ? view.quiet >> 4 : 0);
  const limits = {
    ...sight,
    mustStop,
    mayGambit: isGambitDue(view),
    whim: () => (next() >>> 8) % (most + 1),
  };
  const found = new Search(compactBoardOf(view), limits).run();
  return { ...found, move: moveOf(found.move) };
}
