import { placeOf, type Board, type Capture, type Cell } from '@parlour/rithmomachia';
import type { Grid, Spot } from './grid.ts';

/** A capture's arithmetic, laid on the board near its cell. */
export interface Slip extends Spot {
  cell: Cell;
  text: string;
  /** 0 begins at its column, 1 ends there, and 0.5 is centred on it. */
  anchor: number;
  isBelow: boolean;
  /** The cells that it may lie over. */
  covers: Cell[];
}

/** In cells, where they are smallest: a slip's margins, and each of its characters. */
const WIDTH = { margins: 0.6, character: 0.22 };
const ROWS_AWAY = [-1, 1, -2, 2, -3, 3];
const COST = { offBoard: 1000, involved: 100, row: 4, piece: 1, offCentre: 0.5 };

/**
 * Lays each slip where it hides least. It keeps off the pieces in any of the sums, and off the cells
 * to `avoid`, wherever the board has room.
 */
export function placeSlips(
  grid: Grid,
  board: Board,
  captures: Capture[],
  avoid: (Cell | undefined)[],
): Slip[] {
  const involved = new Set([
    ...avoid,
    ...captures.flatMap(({ cell, helpers }) => [cell, ...helpers]),
  ]);
  const costOf = (cell: Cell): number =>
    involved.has(cell) ? COST.involved : board[placeOf(cell)] ? COST.piece : 0;

  function place(cell: Cell, { x, y }: Spot, text: string): Slip {
    const width = WIDTH.margins + WIDTH.character * text.length;
    const places = ROWS_AWAY.flatMap((away) =>
      [0.5, 0, 1].map((anchor) => {
        const left = x + anchor - anchor * width;
        const row = grid.rows[y + away];
        const covers = row?.filter((_, at) => at + 1 > left && at < left + width) ?? [];
        const overhang = Math.max(-left, left + width - grid.width, row ? 0 : grid.width);
        const cost =
          overhang * COST.offBoard +
          Math.abs(away) * COST.row +
          (anchor === 0.5 ? 0 : COST.offCentre) +
          covers.reduce((sum, covered) => sum + costOf(covered), 0);
        return { cost, slip: { cell, text, x, y: y + away, anchor, isBelow: away > 0, covers } };
      }),
    );
    return places.reduce((best, next) => (next.cost < best.cost ? next : best)).slip;
  }

  const slips: Slip[] = [];
  for (const cell of new Set(captures.map((capture) => capture.cell))) {
    const spot = grid.spots.get(cell);
    const sums = captures.flatMap((capture) => (capture.cell === cell && capture.sum) || []);
    if (spot && sums.length > 0) {
      const slip = place(cell, spot, sums.join(' · '));
      slip.covers.forEach((covered) => involved.add(covered));
      slips.push(slip);
    }
  }
  return slips;
}
