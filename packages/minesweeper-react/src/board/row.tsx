import type { MinesweeperCell } from '@parlour/minesweeper';
import { memo, type ReactElement } from 'react';
import type { CellNote } from './note.ts';
import type { NameCell } from './cell-names.ts';
import { cellAt, type Grid } from './layout.ts';

type Shown = MinesweeperCell | 'start';

interface CellProps {
  cell: number;
  row: number;
  column: number;
  shown: Shown;
  isCursor: boolean;
  isMarked: boolean;
  isDropped: boolean;
  note?: CellNote;
  name: NameCell;
}

const Cell = memo(function Cell(props: CellProps): ReactElement {
  const { cell, row, column, shown, isCursor, isMarked, isDropped, note, name } = props;
  return (
    <div
      role="gridcell"
      className="parlour-ms-cell"
      aria-label={name(row, column, shown) + (note ? `, ${note.label}` : '')}
      tabIndex={isCursor ? 0 : -1}
      data-cell={cell}
      data-state={shown}
      data-note={note?.mark}
      data-marked={isMarked ? '' : undefined}
      data-dropped={isDropped ? '' : undefined}
    >
      {typeof shown === 'number' && shown > 0 ? shown : note?.text}
    </div>
  );
});

interface RowProps {
  grid: Grid;
  row: number;
  shown: Shown[];
  /** The column with the tab stop, or -1. */
  cursor: number;
  /** The column to ring, or -1. */
  marked: number;
  /** The column of the flag just placed, or -1. */
  dropped: number;
  notes?: readonly (CellNote | undefined)[];
  name: NameCell;
}

const isSame = (a: RowProps, b: RowProps): boolean =>
  a.grid === b.grid &&
  a.cursor === b.cursor &&
  a.marked === b.marked &&
  a.dropped === b.dropped &&
  a.name === b.name &&
  a.notes === b.notes &&
  a.shown.every((shown, column) => shown === b.shown[column]);

/** A row of cells. It renders only when one of them changes, and then only that one is drawn. */
export const Row = memo(function Row(props: RowProps): ReactElement {
  const { grid, row, shown, cursor, marked, dropped, notes, name } = props;
  return (
    <div role="row" className="parlour-ms-row">
      {shown.map((state, column) => (
        <Cell
          key={column}
          {...{ row, column, name }}
          cell={cellAt(grid, row, column)}
          shown={state}
          note={notes?.[cellAt(grid, row, column)]}
          isCursor={column === cursor}
          isMarked={column === marked}
          isDropped={column === dropped}
        />
      ))}
    </div>
  );
}, isSame);
