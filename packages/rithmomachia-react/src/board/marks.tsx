import {
  placeOf,
  type Board,
  type Capture,
  type Cell,
  type Harmony,
  type Rules,
} from '@parlour/rithmomachia';
import type { CSSProperties, ReactElement } from 'react';
import type { Grid, Spot } from './grid.ts';

export interface Path {
  from: Cell;
  to: Cell;
}

interface LinesProps {
  grid: Grid;
  last: Path | null;
  hint?: Path | null;
  captures: Capture[];
  harmonies: Harmony[];
  rules: Rules;
}

export const placedAt = ({ x, y }: Spot): CSSProperties =>
  ({ '--pl-x': x, '--pl-y': y }) as CSSProperties;

/** What is drawn between the cells and the pieces: the last move, helpers, harmonies and a hint. */
export function Lines({ grid, last, hint, captures, harmonies, rules }: LinesProps): ReactElement {
  const through = (cells: Cell[]): string =>
    cells
      .flatMap((cell) => grid.spots.get(cell) ?? [])
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  const [h, i] = ['H', 'I'].map((file) => [...grid.spots].find(([cell]) => cell[0] === file)?.[1]);
  const middle =
    h &&
    i &&
    (h.y === i.y
      ? `M${(h.x + i.x) / 2} -.5v${grid.height}`
      : `M-.5 ${(h.y + i.y) / 2}h${grid.width}`);
  return (
    <svg className="parlour-rith-lines" viewBox={`-.5 -.5 ${grid.width} ${grid.height}`}>
      {middle && <path data-line="middle" d={middle} />}
      {last && <polyline data-line="last" points={through([last.from, last.to])} />}
      {harmonies.flatMap(({ cells }) =>
        (rules === 'modern' ? ['harmony-rim', 'harmony'] : ['constellation']).map((line) => (
          <polyline key={line + cells.join()} data-line={line} points={through(cells)} />
        )),
      )}
      {captures.flatMap(({ cell, helpers }, at) =>
        helpers.map((helper) => (
          <polyline key={helper + at} data-line="helper" points={through([helper, cell])} />
        )),
      )}
      {hint && <polyline data-line="hint" points={through([hint.from, hint.to])} />}
    </svg>
  );
}

interface SlipsProps {
  grid: Grid;
  board: Board;
  captures: Capture[];
  fades?: boolean;
}

/** Each capture's arithmetic, on a slip above or below its cell, whichever hides fewer pieces. */
export function Slips({ grid, board, captures, fades }: SlipsProps): ReactElement {
  const hiddenAt = (x: number, y: number): number =>
    grid.rows[y]?.reduce(
      (hidden, cell, at) => hidden + (board[placeOf(cell)] ? Math.max(2 - Math.abs(at - x), 0) : 0),
      0,
    ) ?? Infinity;
  const cells = [...new Set(captures.filter(({ sum }) => sum).map(({ cell }) => cell))];
  return (
    <>
      {cells.map((cell) => {
        const spot = grid.spots.get(cell);
        const sums = captures.flatMap((capture) => (capture.cell === cell && capture.sum) || []);
        return (
          spot && (
            <span
              key={cell}
              className="parlour-rith-slip"
              style={placedAt(spot)}
              data-sum={sums.join(' · ')}
              data-fades={fades || undefined}
              data-below={hiddenAt(spot.x, spot.y + 1) < hiddenAt(spot.x, spot.y - 1) || undefined}
              data-edge={spot.x < 2 ? 'start' : spot.x >= grid.width - 2 ? 'end' : undefined}
            />
          )
        );
      })}
    </>
  );
}
