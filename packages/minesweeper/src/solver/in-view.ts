import { ok, type Result } from '@parlour/core';
import type { MinesweeperCell, MinesweeperView } from '../rules/view.ts';
import { hintFor, type Hint } from './hint.ts';
import { judgeLoss, type Loss } from './loss.ts';
import { freeMove, positionOf } from './view-position.ts';

const cellsThatAre = ({ cells }: MinesweeperView, shown: MinesweeperCell): number[] =>
  [...cells.keys()].filter((cell) => cells[cell] === shown);

/** The simplest next step in a game, near the latest click. */
export const hintInView = (view: MinesweeperView): Result<Hint> =>
  hintFor(positionOf(view), { flags: cellsThatAre(view, 'flagged'), near: view.lastCell ?? 0 });

/** The verdict on the move that led from one view to the other, and lost. */
export function lossInView(before: MinesweeperView, lost: MinesweeperView): Result<Loss> {
  const exploded = cellsThatAre(lost, 'exploded');
  const loss = judgeLoss(positionOf(before), exploded, cellsThatAre(before, 'flagged'));
  if (!loss.ok || !freeMove(before)) {
    return loss;
  }
  // With the marked start still covered, no guess was needed.
  const reveal = [before.start ?? 0];
  const better: Hint = { rule: 'full', reveal, numbers: [], known: [], found: [], risk: 0 };
  const verdict = loss.value.verdict === 'blunder' ? 'blunder' : 'needless-guess';
  return ok({ ...loss.value, verdict, better });
}
