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
  /** That cell is too small to hit, so the board pans and zooms. */
  pans: boolean;
}

export const SMALLEST_CELL = 24;
export const LARGEST_CELL = 56;
const WIDEST_BOARD = 500;
const WIDE_BOARD_CELL = 36;
const PHONE = 600;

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

export function layOut(board: Sides, space: Space): Layout {
  const frame = frameFor(space);
  const field = fieldIn(space);
  const fit = ({ columns, rows }: Grid): number =>
    Math.min(field.width / columns, field.height / rows, largestCell(columns, frame));
  const isPhone = frame === 'sideways' || (space.width < PHONE && space.height > space.width);
  const grid = gridOf(board, isPhone && fit(gridOf(board, true)) > fit(gridOf(board)) * 1.05);
  const pans = fit(grid) < SMALLEST_CELL;
  return { ...grid, frame, field, pans, cell: pans ? fit(grid) : Math.floor(fit(grid)) };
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

/** The board that fills this space with cells of a comfortable size. */
export function fillingBoard(space: Space): Sides {
  const field = fieldIn(space);
  const clamp = (cells: number): number =>
    Math.min(Math.max(Math.floor(cells), SIDE.min), SIDE.max);
  const width = clamp(field.width / 32);
  const cell = Math.floor(Math.min(field.width / width, largestCell(width, frameFor(space))));
  return { width, height: clamp(field.height / cell) };
}
