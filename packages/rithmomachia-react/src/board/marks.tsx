import type { Capture, Cell, Harmony, Rules } from '@parlour/rithmomachia';
import type { CSSProperties, ReactElement } from 'react';
import type { Grid, Spot } from './grid.ts';
import type { Slip } from './slips.ts';

interface Path {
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

/** The value of a `data-` attribute that is either there or not. */
export const flag = (isSet: unknown): '' | undefined => (isSet ? '' : undefined);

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

/** Each capture's arithmetic, on a slip of paper. */
export function Slips({ slips, fades }: { slips: Slip[]; fades?: boolean }): ReactElement {
  return (
    <>
      {slips.map((slip) => (
        <span
          key={slip.cell}
          className="parlour-rith-slip"
          style={{ ...placedAt(slip), '--pl-anchor': slip.anchor } as CSSProperties}
          data-sum={slip.text}
          data-fades={fades || undefined}
          data-below={slip.isBelow || undefined}
        />
      ))}
    </>
  );
}
