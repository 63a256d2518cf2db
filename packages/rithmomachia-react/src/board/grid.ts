import { CELLS, type Cell } from '@parlour/rithmomachia';

/** How the board lies before the player. */
export interface Facing {
  /** Stands the board on end, with White's home at the bottom. Flat, it is on the right. */
  upright?: boolean;
  flipped?: boolean;
  /** Shows only the cells between two corners, lower left and upper right, such as `E2:L6`. */
  area?: string;
}

export interface Spot {
  x: number;
  y: number;
}

export interface Grid {
  rows: Cell[][];
  width: number;
  height: number;
  /** Each shown cell's column and row. */
  spots: Map<Cell, Spot>;
  columnNames: string[];
  rowNames: string[];
}

export function gridOf({ upright, flipped, area = 'A1:P8' }: Facing): Grid {
  const within = (part: number): string[] =>
    [...new Set(CELLS.map((cell) => cell.charAt(part)))].filter(
      (name) => name >= area.charAt(part) && name <= area.charAt(3 + part),
    );
  const [files, ranks] = [within(0), within(1)];
  const [columnNames, rowNames] = upright ? [ranks, files] : [files, ranks.reverse()];
  if (flipped) {
    columnNames.reverse();
    rowNames.reverse();
  }
  const rows = rowNames.map((row) =>
    columnNames.map((column) => (upright ? row + column : column + row)),
  );
  const spots = new Map(rows.flatMap((row, y) => row.map((cell, x) => [cell, { x, y }] as const)));
  return { rows, width: columnNames.length, height: rows.length, spots, columnNames, rowNames };
}
