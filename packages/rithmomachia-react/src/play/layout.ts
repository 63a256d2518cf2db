import type { Space } from '@parlour/react';

export interface Layout {
  /** `rail` keeps the players and tools beside the board, `stack` above it, and `desk` adds the moves. */
  kind: 'rail' | 'stack' | 'desk';
  upright: boolean;
  /** In pixels. */
  cell: number;
}

const UPRIGHT = { kind: 'rail', upright: true, beside: 124, below: 85, least: 0 } as const;

/** What each arrangement needs beside and below the cells, frame included, as its styles do. */
const ARRANGEMENTS = [
  { kind: 'desk', upright: false, beside: 392, below: 290, least: 36 },
  UPRIGHT,
  { kind: 'stack', upright: false, beside: 25, below: 133, least: 0 },
  { kind: 'rail', upright: false, beside: 124, below: 79, least: 0 },
] as const;

const LARGEST_CELL = 76;
/** The moves, below an upright board. A flat one has them beside its note. */
const MOVES_HEIGHT = 48;

/** The desk if it fits well, and otherwise whatever gives the largest cells. */
export function layOut({ width, height }: Space, listsMoves = false): Layout {
  const fitting = ARRANGEMENTS.flatMap(({ kind, upright, beside, below, least }) => {
    const [columns, rows] = upright ? [8, 16] : [16, 8];
    const most = Math.min((width - beside) / columns, (height - below) / rows, LARGEST_CELL);
    const cell = Math.max(Math.floor(most), 1);
    return cell >= least ? [{ kind, upright, cell }] : [];
  });
  const merit = ({ kind, cell }: Layout): number => (kind === 'desk' ? cell * 1.75 : cell);
  const chosen = fitting.reduce((best, next) => (merit(next) > merit(best) ? next : best));
  const besideMoves = Math.floor((height - UPRIGHT.below - MOVES_HEIGHT) / 16);
  return chosen.upright && listsMoves
    ? { ...chosen, cell: Math.max(Math.min(chosen.cell, besideMoves), 1) }
    : chosen;
}
