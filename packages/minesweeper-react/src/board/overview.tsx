import { listen } from '@parlour/react';
import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import type { Followed } from './cells.tsx';
import { placeOf, type Grid } from './layout.ts';
import type { Zoom } from './use-zoom.ts';
import { useText } from '../text.ts';

/** The map's longer side, in pixels. */
const SIDE = 40;
/** The map can wait until a move is painted, and a quick run of moves is then drawn once. */
const DELAY_MS = 200;
const COLOURS = { covered: '#808080', flagged: '#e00000', open: '#fff' };

/** What is in sight of one direction of the board, as shares of it. */
type Span = [from: number, to: number];

const spanOf = (scrolled: number, seen: number, whole: number): Span => [
  Math.max(scrolled / whole, 0),
  Math.min((scrolled + seen) / whole, 1),
];

function useInSight({ port, cell }: Zoom): { across: Span; down: Span } {
  const [inSight, setInSight] = useState<{ across: Span; down: Span }>({
    across: [0, 1],
    down: [0, 1],
  });
  useEffect(() => {
    const element = port.current;
    if (!element) {
      return;
    }
    const look = (): void =>
      setInSight({
        across: spanOf(element.scrollLeft, element.clientWidth, element.scrollWidth),
        down: spanOf(element.scrollTop, element.clientHeight, element.scrollHeight),
      });
    // It reports at once too, and so again after each zoom.
    const observer = new ResizeObserver(look);
    observer.observe(element);
    const stop = listen(element, { scroll: look }, { passive: true });
    return () => {
      observer.disconnect();
      stop();
    };
  }, [port, cell]);
  return inSight;
}

export interface OverviewProps {
  session: Followed;
  grid: Grid;
  zoom: Zoom;
}

/** A small map of a board that pans, with a frame round what is in sight. A press goes there. */
export function Overview({ session, grid, zoom }: OverviewProps): ReactElement {
  const { columns, rows, turned } = grid;
  const t = useText();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { across, down } = useInSight(zoom);

  useEffect(() => {
    let timeout: ReturnType<typeof setTimeout> | undefined;
    function draw(): void {
      timeout = undefined;
      const context = canvas.current?.getContext('2d');
      if (!context) {
        return;
      }
      context.fillStyle = COLOURS.covered;
      context.fillRect(0, 0, columns, rows);
      session.getSnapshot().view.cells.forEach((shown, cell) => {
        if (shown !== 'covered') {
          const [row, column] = placeOf({ columns, rows, turned }, cell);
          context.fillStyle = typeof shown === 'number' ? COLOURS.open : COLOURS.flagged;
          context.fillRect(column, row, 1, 1);
        }
      });
    }
    draw();
    const unsubscribe = session.subscribe(() => void (timeout ??= setTimeout(draw, DELAY_MS)));
    return () => {
      clearTimeout(timeout);
      unsubscribe();
    };
  }, [session, columns, rows, turned]);

  function goTo({ clientX, clientY, currentTarget, pointerId }: PointerEvent): void {
    const map = canvas.current?.getBoundingClientRect();
    const port = zoom.port.current;
    if (map && port && currentTarget.hasPointerCapture(pointerId)) {
      port.scrollTo(
        ((clientX - map.left) / map.width) * port.scrollWidth - port.clientWidth / 2,
        ((clientY - map.top) / map.height) * port.scrollHeight - port.clientHeight / 2,
      );
    }
  }

  const range = ([from, to]: Span, count: number): string =>
    `${Math.round(from * count) + 1}–${Math.round(to * count)}`;
  const scale = SIDE / Math.max(columns, rows);
  const inset = [down[0], 1 - across[1], 1 - down[1], across[0]].map((share) => `${share * 100}%`);
  return (
    <div
      className="parlour-ms-overview"
      role="img"
      aria-label={t('inSight', { rows: range(down, rows), columns: range(across, columns) })}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        goTo(event);
      }}
      onPointerMove={goTo}
    >
      <div style={{ width: columns * scale, height: rows * scale }}>
        <canvas ref={canvas} width={columns} height={rows} />
        <i style={{ inset: inset.join(' ') }} />
      </div>
    </div>
  );
}
