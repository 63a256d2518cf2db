import { useMemo, useRef, useState, type RefObject } from 'react';
import { LARGEST_CELL, SMALLEST_CELL, type Layout } from './layout.ts';

/** A board that pans is drawn at one size and scaled, so that a pinch lays out no cell again. */
export const PANNING_CELL = 32;

export interface Zoom {
  /** The panel in which the board pans. */
  port: RefObject<HTMLDivElement | null>;
  /** The size of a cell on the screen. */
  cell: number;
  isLeast: boolean;
  isMost: boolean;
  by(factor: number): void;
}

export function useZoom(
  { field, columns, rows, cell: least }: Layout,
  cellSize: number | null,
): Zoom {
  const port = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<number | null>(null);
  // Where it can, the board fits one way, and pans only the other.
  const fitsOneWay = Math.floor(Math.max(field.width / columns, field.height / rows));
  const usual = cellSize ?? Math.min(Math.max(fitsOneWay, SMALLEST_CELL), PANNING_CELL);
  return useMemo(() => {
    const clamp = (cell: number): number => Math.min(Math.max(cell, least), LARGEST_CELL);
    const cell = clamp(chosen ?? usual);
    return {
      port,
      cell,
      isLeast: cell <= least,
      isMost: cell >= LARGEST_CELL,
      by: (factor) => setChosen((old) => clamp(clamp(old ?? usual) * factor)),
    };
  }, [chosen, usual, least]);
}
