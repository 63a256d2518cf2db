import type { MinesweeperView } from '../rules/view.ts';
import type { Position } from './position.ts';

/** What the solver may see of a view. */
export const positionOf = ({ width, height, mines, cells }: MinesweeperView): Position => ({
  width,
  height,
  mines,
  cells: cells.map((cell) => (typeof cell === 'number' ? cell : null)),
});

/** Where a reveal is safe by the rules, which the solver cannot know: a first one, or a marked start. */
export function freeMove(view: MinesweeperView): 'anywhere' | 'atStart' | null {
  const { cells, origin, start, status } = view;
  if (origin === 'dealt') {
    return status === 'playing' ? null : 'anywhere';
  }
  return start === null || typeof cells[start] === 'number' ? null : 'atStart';
}
