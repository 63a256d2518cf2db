import { opponentOf, placeOf, type Side } from './cells.ts';
import { canMove } from './movement.ts';
import { isSameKind, type Board } from './pieces.ts';
import type { Ending, RithmomachiaView } from './state.ts';
import { progressOf } from './victories.ts';

export const QUIET_PLIES = 100;

/** The plies since the last capture, latest first, as places. They can all be taken back. */
export const quietPlies = ({ moves, quiet }: RithmomachiaView): [from: number, to: number][] =>
  moves
    .slice(moves.length - quiet)
    .reverse()
    .map((ply) => [placeOf(ply), placeOf(ply.slice(3))]);

/** Counts by taking moves back, so that no list of positions need be stored. */
function appearances(view: RithmomachiaView): number {
  const past: Board = [...view.board];
  const changed = new Set<number>();
  let count = 1;
  quietPlies(view).forEach(([from, to], back) => {
    past[from] = past[to] ?? null;
    past[to] = null;
    for (const place of [from, to]) {
      changed[isSameKind(past[place], view.board[place]) ? 'delete' : 'add'](place);
    }
    count += changed.size === 0 && back % 2 === 1 ? 1 : 0;
  });
  return count;
}

export const hasHarmony = ({ harmonies }: RithmomachiaView, side: Side): boolean =>
  harmonies.some((harmony) => harmony.side === side);

/** Judges the position that a ply has just led to. */
export function endingOf(view: RithmomachiaView): Ending | null {
  const { config, board, turn, quiet } = view;
  const isModern = config.rules === 'modern';
  const mover = opponentOf(turn);
  const moverHasHarmony = hasHarmony(view, mover);
  if (!isModern && config.proper && moverHasHarmony) {
    return { winner: mover, by: config.proper };
  }
  const { has, needs } = progressOf(view, mover);
  if (needs !== null && has >= needs) {
    return { winner: mover, by: isModern ? 'points' : (config.common ?? 'body') };
  }
  if (hasHarmony(view, turn)) {
    return { winner: turn, by: 'harmony' };
  }
  if (!canMove(config.rules, board, turn)) {
    return { winner: mover, by: 'exhaustion' };
  }
  if (moverHasHarmony) {
    return null;
  }
  if (config.repetitionDraw && appearances(view) >= 3) {
    return { winner: null, by: 'repetition' };
  }
  return config.quietDraw && quiet >= QUIET_PLIES ? { winner: null, by: 'no-captures' } : null;
}
