import { mostMines, type BoardSize } from '@parlour/minesweeper';
import type { Sides } from './layout.ts';

export const densityOf = ({ width, height, mines }: BoardSize): number => mines / (width * height);

/** A board of these sides, as near that density as it can be dealt. */
export function atDensity({ width, height }: Sides, density: number): BoardSize {
  const mines = Math.min(
    Math.max(Math.round(width * height * density), 1),
    mostMines(width, height),
  );
  return { width, height, mines };
}

export const isSameSize = (a: BoardSize, b: BoardSize): boolean =>
  a.width === b.width && a.height === b.height && a.mines === b.mines;
