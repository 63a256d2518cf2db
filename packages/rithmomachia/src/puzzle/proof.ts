import { isInEnemyHalf, placeOf, stepFrom } from '../rules/cells.ts';
import { hasHarmony } from '../rules/ending.ts';
import { EVERY_WAY } from '../rules/modern.ts';
import type { BoardMove, RithmomachiaView } from '../rules/state.ts';
import { applyMove, legalMoves } from '../rules/turn.ts';

export const GOALS = ['take-most', 'make-harmony', 'stop-harmony'] as const;
export type PuzzleGoal = (typeof GOALS)[number];

/** A move, and what comes of it against the best defence. */
export interface Line {
  move: BoardMove;
  after: RithmomachiaView;
  /** The points taken, or for a harmony 2 if the goal is met, 1 if Black undoes that, and else 0. */
  worth: number;
  /** The position after the reply that undoes it. */
  refuted?: RithmomachiaView;
}

function played(view: RithmomachiaView, move: BoardMove): RithmomachiaView {
  const next = applyMove(view, move);
  if (!next.ok) {
    throw new RangeError(`Rithmomachia: ${move.from}-${move.to} is refused as ${next.reason}.`);
  }
  return next.value;
}

/** The position after the first move that passes the test. */
function findReply(
  view: RithmomachiaView,
  moves: BoardMove[],
  test: (after: RithmomachiaView) => boolean,
): RithmomachiaView | undefined {
  for (const move of moves) {
    const after = played(view, move);
    if (test(after)) {
      return after;
    }
  }
  return undefined;
}

const takesSomething = ({ board }: RithmomachiaView, { to, ambush }: BoardMove): boolean =>
  ambush !== undefined || board[placeOf(to)] !== null;

/** The position once the side to move has broken the other's harmonies, which only a capture can. */
function breakHarmony(view: RithmomachiaView): RithmomachiaView | undefined {
  const captures = legalMoves(view).filter((move) => takesSomething(view, move));
  // A landing is the easier refutation to follow.
  captures.sort((a, b) => Number('ambush' in a) - Number('ambush' in b));
  return findReply(view, captures, (after) => !hasHarmony(after, after.turn));
}

/** The position once Black has made a harmony that White cannot break. */
function makeLastingHarmony(view: RithmomachiaView): RithmomachiaView | undefined {
  // A new harmony holds the piece that moved, so that one has a friend beside it.
  const isBesideFriend = ({ from, to }: BoardMove): boolean =>
    EVERY_WAY.map((step) => stepFrom(placeOf(to), step)).some(
      (place) => place !== placeOf(from) && view.board[place]?.side === 'black',
    );
  const moves = legalMoves(view).filter(
    (move) => isInEnemyHalf('black', placeOf(move.to)) && isBesideFriend(move),
  );
  return findReply(view, moves, (next) => hasHarmony(next, 'black') && !breakHarmony(next));
}

/** Plays a legal move of White's, and tries every defence against it. */
export function lineOf(view: RithmomachiaView, goal: PuzzleGoal, move: BoardMove): Line {
  const after = played(view, move);
  if (goal === 'take-most') {
    return { move, after, worth: after.score.white };
  }
  if (goal === 'make-harmony' ? !hasHarmony(after, 'white') : hasHarmony(after, 'black')) {
    return { move, after, worth: 0 };
  }
  const refuted = goal === 'make-harmony' ? breakHarmony(after) : makeLastingHarmony(after);
  return { move, after, worth: refuted ? 1 : 2, refuted };
}

/** Every move that could meet the goal, best first. Only a capture takes points or breaks a harmony. */
export const linesOf = (view: RithmomachiaView, goal: PuzzleGoal): Line[] =>
  legalMoves(view)
    .filter((move) => goal === 'make-harmony' || takesSomething(view, move))
    .map((move) => lineOf(view, goal, move))
    .sort((a, b) => b.worth - a.worth);
