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
import { Cells, type Followed } from './cells.tsx';
import { startOf } from './drawing.ts';
import { DEFAULT_HOLD_MS } from '../preferences.ts';
import { cellAt, gridOf, placeOf, type Grid } from './layout.ts';
import { moveFor } from './moves.ts';
import { listenForPresses, type Press } from './presses.ts';
import type { CellNote } from './note.ts';
import { useText } from '../text.ts';

export interface MinesweeperBoardProps {
  view: MinesweeperView;
  /** The session that `view` is from. Its moves are then drawn at once, with no need to render. */
  follow?: Followed;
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
  /** A flag gives way to a question mark, and that to a bare cell. */
  questionMarks?: boolean;
  /** A tap or left click on a number chords. Default `true`. Keys and the middle button always do. */
  tapChords?: boolean;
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
  const { onMove, cellSize, turned = false, flagMode = false, marked = null } = props;
  const { holdMs = DEFAULT_HOLD_MS, notes, onWasted, follow, questionMarks, tapChords } = props;
  const view = follow?.getSnapshot().view ?? props.view;
  const { width, height, cells } = view;
  const t = useText();
  const name = useCellNames();
  // Another shape has new cells, and the focus goes with the old ones.
  const shape = [width, height, turned].join();
  const board = useArrivalFocus<HTMLDivElement>(`${shape} ${onMove === undefined}`);
  const grid = useMemo(() => gridOf({ width, height }, turned), [width, height, turned]);
  const [focused, setFocused] = useState(startOf(view) ?? cellAt(grid, 0, 0));
  const cursor = focused < cells.length ? focused : 0;

  const shownAt = (cell: number): MinesweeperCell | undefined =>
    (follow?.getSnapshot().view ?? view).cells[cell];

  function press(kind: Press, cell: number, isFlagMode = flagMode, chords = tapChords): void {
    const type = moveFor(kind, shownAt(cell), isFlagMode, chords);
    if (type) {
      onMove?.({ type, cell, ...(type === 'flag' && questionMarks && { question: true }) });
    } else if (onMove) {
      onWasted?.();
    }
  }
  const mayHold = (cell: number): boolean =>
    Boolean(onMove && moveFor('other', shownAt(cell), flagMode));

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
      press(key === 'f' ? 'other' : 'main', cursor, flagMode && key !== 'f', true);
    }
  }

  // The style sheet has the defaults, so that a server need write no style attribute.
  const style = {
    '--pl-cell': cellSize && `${cellSize}px`,
    '--pl-hold': holdMs === DEFAULT_HOLD_MS ? undefined : `${holdMs}ms`,
  };

  return (
    <div
      ref={board}
      role="grid"
      className="parlour-ms-board"
      aria-label={t('board')}
      aria-readonly={onMove ? undefined : true}
      style={style as CSSProperties}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => setFocused(Number(target.dataset.cell ?? cursor))}
    >
      <Cells key={shape} drawing={{ view, grid, name, cursor, marked, notes }} follow={follow} />
    </div>
  );
}
