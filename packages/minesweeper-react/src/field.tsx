import { listen, useBeforePaint } from '@parlour/react';
import { useEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { LARGEST_CELL, SMALLEST_CELL, type Layout } from './layout.ts';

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
  const latest = useRef(zoom);
  /** The point of the panel that stays put as the board grows: the middle, or the pinch's. */
  const anchor = useRef<{ x: number; y: number } | null>(null);
  const scrolled = useRef({ left: 0, top: 0 });

  useBeforePaint(() => {
    const element = port.current;
    const growth = zoom.cell / latest.current.cell;
    latest.current = zoom;
    if (element && pans && growth !== 1) {
      const { x, y } = anchor.current ?? {
        x: element.clientWidth / 2,
        y: element.clientHeight / 2,
      };
      const { left, top } = scrolled.current;
      element.scrollTo((left + x) * growth - x, (top + y) * growth - y);
      scrolled.current = { left: element.scrollLeft, top: element.scrollTop };
    }
  });

  useEffect(() => {
    const element = port.current;
    if (!element || !pans) {
      return;
    }
    let spread = 0;
    const zoomAbout = (x: number, y: number, factor: number): void => {
      const { left, top } = element.getBoundingClientRect();
      anchor.current = { x: x - left, y: y - top };
      latest.current.by(factor);
    };
    const pinch = (event: TouchEvent): void => {
      const [a, b] = Array.from(event.touches);
      const next = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
      if (a && b && event.cancelable) {
        event.preventDefault();
      }
      if (a && b && spread > 0) {
        zoomAbout((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2, next / spread);
      } else {
        anchor.current = null;
      }
      spread = next;
    };
    const listeners = {
      touchstart: pinch,
      touchmove: pinch,
      touchend: pinch,
      touchcancel: pinch,
      scroll() {
        scrolled.current = { left: element.scrollLeft, top: element.scrollTop };
      },
      // A trackpad's pinch arrives as a wheel with Ctrl.
      wheel(event: WheelEvent) {
        if (event.ctrlKey) {
          event.preventDefault();
          zoomAbout(
            event.clientX,
            event.clientY,
            Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100),
          );
        }
      },
      mouseleave() {
        anchor.current = null;
      },
    };
    return listen(element, listeners, { passive: false });
  }, [pans]);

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
    </div>
  );
}
