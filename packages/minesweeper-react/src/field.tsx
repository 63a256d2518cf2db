import { Boundary, later } from '@parlour/react';
import { useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { LARGEST_CELL, SMALLEST_CELL, type Layout } from './layout.ts';

const Pinch = later(async () => (await import('./zooming.tsx')).Pinch);

/** A board that pans is drawn at one size and scaled, so that a pinch lays out no cell again. */
export const PANNING_CELL = 32;

export interface Zoom {
  /** The size of a cell on the screen. */
  cell: number;
  isLeast: boolean;
  isMost: boolean;
  by(factor: number): void;
}

export function useZoom({ field, columns, rows, cell: least }: Layout): Zoom {
  const [chosen, setChosen] = useState<number | null>(null);
  // Where it can, the board fits one way, and pans only the other.
  const fitsOneWay = Math.floor(Math.max(field.width / columns, field.height / rows));
  const usual = Math.min(Math.max(fitsOneWay, SMALLEST_CELL), PANNING_CELL);
  return useMemo(() => {
    const clamp = (cell: number): number => Math.min(Math.max(cell, least), LARGEST_CELL);
    const cell = clamp(chosen ?? usual);
    return {
      cell,
      isLeast: cell <= least,
      isMost: cell >= LARGEST_CELL,
      by: (factor) => setChosen((old) => clamp(clamp(old ?? usual) * factor)),
    };
  }, [chosen, usual, least]);
}

interface FieldProps {
  layout: Layout;
  zoom: Zoom;
  children: ReactNode;
}

/** The sunken panel round the board. A board too large for it pans and zooms inside. */
export function Field({ layout, zoom, children }: FieldProps): ReactElement {
  const { pans, field, columns, rows } = layout;
  const port = useRef<HTMLDivElement>(null);
  return (
    <div className="parlour-ms-field">
      <div
        ref={port}
        className="parlour-ms-port"
        data-pans={pans ? '' : undefined}
        style={pans ? field : undefined}
      >
        <div style={pans ? { width: columns * zoom.cell, height: rows * zoom.cell } : undefined}>
          <div style={pans ? { scale: String(zoom.cell / PANNING_CELL) } : undefined}>
            {children}
          </div>
        </div>
      </div>
      <Boundary fallback={null}>{pans && <Pinch port={port} zoom={zoom} />}</Boundary>
    </div>
  );
}
