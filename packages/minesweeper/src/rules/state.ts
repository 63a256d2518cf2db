import type { BoardSize } from './board.ts';
import type { MinesweeperConfig } from './config.ts';

/** A no-guess game is `dealing` from its first reveal, and `undealt` if no board was found. */
export type MinesweeperStatus = 'idle' | 'dealing' | 'undealt' | 'playing' | 'won' | 'lost';

export interface MinesweeperClick {
  type: 'reveal' | 'flag' | 'chord';
  /** `y * width + x` */
  cell: number;
  /** For `flag`: a flag gives way to a question mark, and that to a bare cell. */
  question?: boolean;
}

export type MinesweeperMove =
  | MinesweeperClick
  /** Owns up to help from the solver. */
  | { type: 'assist' }
  /** The dealer's mines, or `null` if it found no board. */
  | { type: 'deal'; layout: number[] | null };

export interface MinesweeperState extends BoardSize {
  seats: number;
  noGuess: boolean;
  status: MinesweeperStatus;
  /** The mined cells. A dealt board has none until the first reveal. */
  layout: number[] | null;
  origin: 'dealt' | 'given' | NonNullable<MinesweeperConfig['origin']>;
  /** A safe cell to begin on: the given one, else the first reveal if that was safe. */
  start: number | null;
  /** One character a cell: `#` covered, `F` flagged, or a digit. */
  cover: string;
  /** The mines that were set off. A chord can reach several. */
  exploded: number[];
  /** Where the latest click was made. */
  lastCell: number | null;
  /** Reveals, flags and chords so far. */
  clicks: number;
  /** For each other move, the clicks made before it. */
  asides: number[];
  assisted: boolean;
  /** Match time of the first reveal. */
  startedAt: number | null;
  endedAt: number | null;
  /** The cells with a question mark, which is only a note. Absent until there has been one. */
  questions?: number[];
  /** Somebody's time on this board, in milliseconds. */
  timeToBeat?: number;
}
