import type { History } from '@parlour/core';
import type { MinesweeperMove } from '../rules/state.ts';
import type { MinesweeperView } from '../rules/view.ts';
import type { TimedMove } from './replay.ts';

/** The move that led from one view to the next. */
function moveBetween(before: MinesweeperView, after: MinesweeperView): MinesweeperMove {
  if (after.clicks === before.clicks) {
    return before.status === 'dealing' ? { type: 'deal', layout: null } : { type: 'assist' };
  }
  const cell = after.lastCell ?? 0;
  const shown = after.cells[cell];
  if (typeof before.cells[cell] === 'number') {
    return { type: 'chord', cell };
  }
  if (after.status === 'dealing' || typeof shown === 'number' || shown === 'exploded') {
    return { type: 'reveal', cell };
  }
  const question =
    shown === 'covered' && [before, after].some((at) => at.questions?.includes(cell));
  return { type: 'flag', cell, ...(question && { question }) };
}

/**
 * A game's moves, read from its past views, for a host that gives no record, as a room does. It
 * cannot tell who made them, nor what was dealt.
 */
export async function movesInHistory(history: History<MinesweeperView>): Promise<TimedMove[]> {
  const moves: TimedMove[] = [];
  let { view: before } = await history.viewAt(0);
  for (let step = 1; step <= history.moves; step += 1) {
    const { view, now } = await history.viewAt(step);
    moves.push([now, 0, moveBetween(before, view)]);
    before = view;
  }
  return moves;
}
