import { neighbours } from '../rules/board.ts';
import type { MinesweeperView } from '../rules/view.ts';

export interface Measures {
  ms: number;
  clicks: number;
  /** The fewest clicks that clear the board without chords. */
  threeBV: number;
  /** How much of that was cleared: all of it, after a win. */
  cleared: number;
}

/** The figures of a finished game, or `null` while it lasts. */
export function measure(view: MinesweeperView): Measures | null {
  const { layout, cells, clicks, startedAt, endedAt } = view;
  if (!layout) {
    return null;
  }
  const mined = new Set(layout);
  const safe = [...cells.keys()].filter((cell) => !mined.has(cell));
  const empty = new Set(
    safe.filter((cell) => !neighbours(view, cell).some((other) => mined.has(other))),
  );
  const isOpen = (cell: number): boolean => typeof cells[cell] === 'number';
  const counted = new Set<number>();
  let [threeBV, cleared] = [0, 0];
  // Openings first, so that the numbers on their edges count with them.
  for (const first of [...empty, ...safe]) {
    if (!counted.has(first)) {
      const reached = new Set([first]);
      for (const cell of reached) {
        counted.add(cell);
        if (empty.has(cell)) {
          neighbours(view, cell).forEach((other) => reached.add(other));
        }
      }
      threeBV += 1;
      cleared += Number([...reached].every(isOpen));
    }
  }
  return { ms: Math.round((endedAt ?? 0) - (startedAt ?? 0)), clicks, threeBV, cleared };
}
