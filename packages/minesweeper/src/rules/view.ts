import { COVERED, FLAGGED } from './board.ts';
import type { MinesweeperState } from './state.ts';

/** A number is an open cell. The last three appear only after a loss. */
export type MinesweeperCell = number | 'covered' | 'flagged' | 'mine' | 'exploded' | 'wrong-flag';

/** All of the state but its secret, and with the cover as cells. */
export interface MinesweeperView extends Omit<MinesweeperState, 'cover' | 'exploded' | 'layout'> {
  cells: MinesweeperCell[];
  /** Mines less flags. It goes negative with too many flags. */
  minesLeft: number;
  /** The mined cells, once the game is over. */
  layout: number[] | null;
}

export function view(state: MinesweeperState): MinesweeperView {
  const { cover, exploded, layout: secret, ...open } = state;
  const { mines, status, endedAt } = open;
  const layout = endedAt === null ? null : secret;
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
  for (const cell of exploded) {
    cells[cell] = 'exploded';
  }
  const questions = open.questions?.filter((cell) => cells[cell] === 'covered');
  return { ...open, cells, minesLeft, layout, ...(questions && { questions }) };
}
