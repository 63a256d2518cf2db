import type { MinesweeperCell, MinesweeperClick, MinesweeperView } from '@parlour/minesweeper';
import { isModified, useArrivalFocus, useLatest } from '@parlour/react';
import {
  useEffect,
  useMemo,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useCellNames } from './cell-names.ts';
import { DEFAULT_HOLD_MS } from '../preferences.ts';
import { cellAt, gridOf, placeOf, type Grid } from './layout.ts';
import { moveFor } from './moves.ts';
import { listenForPresses, type Press } from './presses.ts';
import type { CellNote } from './note.ts';
import { Row } from './row.tsx';
import { useText } from '../text.ts';

export interface MinesweeperBoardProps {
  view: MinesweeperView;
  /** Without it the board can only be looked at. */
  onMove?: (move: MinesweeperClick) => void;
  /** A press or key that means nothing on its cell, such as a tap on a flag. */
  onWasted?: () => void;
  /** In pixels. Default 28. */
  cellSize?: number;
  /** Draws the board a quarter turn clockwise. */
  turned?: boolean;
  /** A tap flags and a hold reveals. */
  flagMode?: boolean;
  holdMs?: number;
  /** A cell to ring. */
  marked?: number | null;
  /** By cell. */
  notes?: readonly (CellNote | undefined)[];
}

/** The cell that a key leads to, if it is a key for moving about. */
function cursorAfter(key: string, grid: Grid, cursor: number): number | undefined {
  const [row, column] = placeOf(grid, cursor);
  const places: Record<string, [number, number]> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, grid.rows - 1), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, grid.columns - 1)],
    Home: [row, 0],
    End: [row, grid.columns - 1],
    PageUp: [0, column],
    PageDown: [grid.rows - 1, column],
  };
  const place = places[key];
  return place && cellAt(grid, ...place);
}

/** The minefield alone: it shows a view and emits moves. */
export function MinesweeperBoard(props: MinesweeperBoardProps): ReactElement {
  const { view, onMove, cellSize = 28, turned = false, flagMode = false, marked = null } = props;
  const { holdMs = DEFAULT_HOLD_MS, notes, onWasted } = props;
  const { width, height, cells } = view;
  const t = useText();
  const name = useCellNames();
  const board = useArrivalFocus<HTMLDivElement>(onMove === undefined);
  const grid = useMemo(() => gridOf({ width, height }, turned), [width, height, turned]);
  const start = view.endedAt === null ? view.start : null;
  const [focused, setFocused] = useState(start ?? cellAt(grid, 0, 0));
  const cursor = focused < cells.length ? focused : 0;

  // Only the newest flag drops, or a resumed board would open under a hail of them.
  const dropped = cells[view.lastCell ?? -1] === 'flagged' ? view.lastCell : null;

  function press(kind: Press, cell: number, isFlagMode = flagMode): void {
    const type = moveFor(kind, cells[cell], isFlagMode);
    if (type) {
      onMove?.({ type, cell });
    } else if (onMove) {
      onWasted?.();
    }
  }
  const mayHold = (cell: number): boolean =>
    Boolean(onMove && moveFor('other', cells[cell], flagMode));

  const latest = useLatest({ press, mayHold, holdMs });
  useEffect(() => {
    if (!board.current) {
      return;
    }
    return listenForPresses(board.current, {
      holdMs: () => latest.current.holdMs,
      mayHold: (cell) => latest.current.mayHold(cell),
      press: (kind, cell) => latest.current.press(kind, cell),
    });
  }, [board, latest]);

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const next = cursorAfter(event.key, grid, cursor);
    if (isModified(event) || (next === undefined && ![' ', 'enter', 'f'].includes(key))) {
      return;
    }
    event.preventDefault();
    if (next !== undefined) {
      board.current?.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    } else if (!event.repeat) {
      press(key === 'f' ? 'other' : 'main', cursor, flagMode && key !== 'f');
    }
  }

  const columnIn = (row: number, cell: number | null): number => {
    const place = cell === null ? null : placeOf(grid, cell);
    return place?.[0] === row ? place[1] : -1;
  };
  const shownIn = (row: number): (MinesweeperCell | 'start')[] =>
    Array.from({ length: grid.columns }, (_, column) => {
      const cell = cellAt(grid, row, column);
      const shown = cells[cell] ?? 'covered';
      return cell === start && shown === 'covered' ? 'start' : shown;
    });

  return (
    <div
      ref={board}
      role="grid"
      className="parlour-ms-board"
      aria-label={t('board')}
      aria-readonly={onMove ? undefined : true}
      style={{ '--pl-cell': `${cellSize}px`, '--pl-hold': `${holdMs}ms` } as CSSProperties}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => setFocused(Number(target.dataset.cell ?? cursor))}
    >
      {Array.from({ length: grid.rows }, (_, row) => (
        <Row
          key={row}
          {...{ grid, row, name, notes }}
          shown={shownIn(row)}
          cursor={columnIn(row, cursor)}
          marked={columnIn(row, marked)}
          dropped={columnIn(row, dropped)}
        />
      ))}
    </div>
  );
}
