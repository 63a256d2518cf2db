import { ok, refuse, type Result } from '@parlour/core';
import { neighbours, type BoardSize } from '../rules/board.ts';
import { SIDE } from '../rules/config.ts';

/** What the player sees. Flags are not in it, since they may be wrong. */
export interface Position extends BoardSize {
  /** The number that each cell shows, or `null` if it is covered. */
  cells: readonly (number | null)[];
}

export const isWhole = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

/** Not a schema, since a player that is a program has this checked for every move. */
export function checkPosition(position: Position): Result<Position> {
  const { width, height, mines, cells } = position ?? {};
  if (!isWhole(width, 1, SIDE.max) || !isWhole(height, 1, SIDE.max)) {
    return refuse(isWhole(width, 1, SIDE.max) ? 'bad-height' : 'bad-width');
  }
  if (!isWhole(mines, 0, Infinity)) {
    return refuse('bad-mines');
  }
  const fits = Array.isArray(cells) && cells.length === width * height;
  return fits && cells.findIndex((cell) => cell !== null && !isWhole(cell, 0, 8)) < 0
    ? ok(position)
    : refuse('bad-cells');
}

let known: { width: number; height: number; around: number[][] } | undefined;

/** Each cell's neighbours, kept for the last size of board. */
export function neighbourhoods({ width, height }: BoardSize): number[][] {
  if (known?.width !== width || known.height !== height) {
    const around = Array.from({ length: width * height }, (_, cell) =>
      neighbours({ width, height }, cell),
    );
    known = { width, height, around };
  }
  return known.around;
}
