import { SIDE, type BoardSize } from '@parlour/minesweeper';
import type { Space } from '@parlour/react';

export type Sides = Pick<BoardSize, 'width' | 'height'>;

/** A board as it is drawn. */
export interface Grid {
  columns: number;
  rows: number;
  /** Drawn a quarter turn clockwise. */
  turned: boolean;
}

/** `compact` has the thinnest edges, and `sideways` has its controls beside the board. */
export type Frame = 'roomy' | 'compact' | 'sideways';

export interface Layout extends Grid {
  frame: Frame;
  /** The space left for the cells. */
  field: Space;
  /** The largest cell at which the whole board shows. */
  cell: number;
  /** That cell is too small to hit, or smaller than the player chose, so the board pans and zooms. */
  pans: boolean;
}

export const SMALLEST_CELL = 24;
export const LARGEST_CELL = 56;
const WIDEST_BOARD = 500;
const WIDE_BOARD_CELL = 36;
const PHONE = 600;
/** A board that pans leaves room for a scroll bar beside it, and for the footer's buttons below. */
const SCROLL_BAR = 16;
const NARROWEST_PORT = 420;

/** What window.css draws round the cells. */
const CHROME: Record<Frame, Space> = {
  roomy: { width: 26, height: 178 },
  compact: { width: 8, height: 108 },
  sideways: { width: 136, height: 8 },
};

export function frameFor({ width, height }: Space): Frame {
  if (height < 440 && width > 520) {
    return 'sideways';
  }
  return width < PHONE || height < 640 ? 'compact' : 'roomy';
}

function fieldIn(space: Space): Space {
  const chrome = CHROME[frameFor(space)];
  return {
    width: Math.max(space.width - chrome.width, SMALLEST_CELL),
    height: Math.max(space.height - chrome.height, SMALLEST_CELL),
  };
}

function largestCell(columns: number, frame: Frame): number {
  const scaled = WIDEST_BOARD / columns;
  return scaled < SMALLEST_CELL || frame === 'sideways'
    ? Math.max(WIDE_BOARD_CELL, Math.min(scaled, LARGEST_CELL))
    : Math.min(scaled, LARGEST_CELL);
}

export const gridOf = ({ width, height }: Sides, turned = false): Grid =>
  turned ? { columns: height, rows: width, turned } : { columns: width, rows: height, turned };

/** `cellSize` is the player's choice, in place of the largest cell that fits. */
export function layOut(board: Sides, space: Space, cellSize: number | null = null): Layout {
  const frame = frameFor(space);
  const field = fieldIn(space);
  const fit = ({ columns, rows }: Grid): number =>
    Math.min(field.width / columns, field.height / rows, cellSize ?? largestCell(columns, frame));
  const isPhone = frame === 'sideways' || (space.width < PHONE && space.height > space.width);
  const grid = gridOf(board, isPhone && fit(gridOf(board, true)) > fit(gridOf(board)) * 1.05);
  const pans = fit(grid) < (cellSize ?? SMALLEST_CELL);
  const widest = cellSize
    ? Math.max(grid.columns * cellSize + SCROLL_BAR, NARROWEST_PORT)
    : Infinity;
  return {
    ...grid,
    frame,
    field: { ...field, width: Math.min(field.width, widest) },
    pans,
    cell: pans ? fit(grid) : Math.floor(fit(grid)),
  };
}

/** The layout where nothing is measured, as on a server. unmeasured.css sizes its cells. */
export const unmeasuredLayout = (board: Sides): Layout => ({
  ...gridOf(board),
  frame: 'compact',
  field: { width: 0, height: 0 },
  cell: SMALLEST_CELL,
  pans: false,
});

/** The cell drawn at that row and column. */
export const cellAt = ({ columns, rows, turned }: Grid, row: number, column: number): number =>
  turned ? (columns - 1 - column) * rows + row : row * columns + column;

export function placeOf(
  { columns, rows, turned }: Grid,
  cell: number,
): [row: number, column: number] {
  return turned
    ? [cell % rows, columns - 1 - Math.floor(cell / rows)]
    : [Math.floor(cell / columns), cell % columns];
}

/** The board that fills this space with cells of the chosen size, or else a comfortable one. */
export function fillingBoard(space: Space, cellSize: number | null = null): Sides {
  const field = fieldIn(space);
  const clamp = (cells: number): number =>
    Math.min(Math.max(Math.floor(cells), SIDE.min), SIDE.max);
  const width = clamp(field.width / (cellSize ?? 32));
  const cell =
    cellSize ?? Math.floor(Math.min(field.width / width, largestCell(width, frameFor(space))));
  return { width, height: clamp(field.height / cell) };
}
