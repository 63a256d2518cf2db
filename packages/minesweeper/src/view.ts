import { COVERED, FLAGGED } from './board.ts';
import type { BoardSize } from './config.ts';
import type { MinesweeperState, MinesweeperStatus } from './state.ts';

/** A number is an open cell. The last three appear only after a loss. */
export type MinesweeperCell = number | 'covered' | 'flagged' | 'mine' | 'exploded' | 'wrong-flag';

export interface MinesweeperView extends BoardSize {
  status: MinesweeperStatus;
  cells: MinesweeperCell[];
  /** Mines less flags. It goes negative with too many flags. */
  minesLeft: number;
  origin: MinesweeperState['origin'];
  /** A safe cell to begin on. */
  start: number | null;
  /** Where the latest move was made. */
  lastCell: number | null;
  /** The mined cells, once the game is over. */
  layout: number[] | null;
  /** Match time of the first reveal. */
  startedAt: number | null;
  endedAt: number | null;
}

export function view(state: MinesweeperState): MinesweeperView {
  const { width, height, mines, status, cover, origin, start, lastCell, startedAt, endedAt } =
    state;
  const layout = endedAt === null ? null : state.layout;
  const mined = status === 'lost' ? new Set(layout) : null;
  const cells: MinesweeperCell[] = [];
  let minesLeft = mines;
  for (let cell = 0; cell < cover.length; cell += 1) {
    const mark = cover[cell];
    if (mark === FLAGGED) {
      minesLeft -= 1;
      cells.push(mined && !mined.has(cell) ? 'wrong-flag' : 'flagged');
    } else if (mark === COVERED) {
      cells.push(mined?.has(cell) ? 'mine' : 'covered');
    } else {
      cells.push(Number(mark));
    }
  }
  for (const cell of state.exploded) {
    cells[cell] = 'exploded';
  }
  return {
    width,
    height,
    mines,
    status,
    cells,
    minesLeft,
    origin,
    start,
    lastCell,
    layout,
    startedAt,
    endedAt,
  };
}
