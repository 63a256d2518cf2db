import type { BoardSize } from './config.ts';

export type MinesweeperStatus = 'idle' | 'playing' | 'won' | 'lost';

export interface MinesweeperMove {
  type: 'reveal' | 'flag' | 'chord';
  /** `y * width + x` */
  cell: number;
}

export interface MinesweeperState extends BoardSize {
  seats: number;
  status: MinesweeperStatus;
  /** The mined cells. A dealt board has none until the first reveal. */
  layout: number[] | null;
  origin: 'dealt' | 'given' | 'retried';
  /** A safe cell to begin on: the given one, else the first reveal if that was safe. */
  start: number | null;
  /** One character a cell: `#` covered, `F` flagged, or a digit. */
  cover: string;
  /** The mines that were set off. A chord can reach several. */
  exploded: number[];
  lastCell: number | null;
  startedAt: number | null;
  endedAt: number | null;
}
