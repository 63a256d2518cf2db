import type { Actor, Outcome, Seat } from './game.ts';
import type { Result } from './result.ts';

/** Who sits in a seat. Players belong to the session, so no game's state names anyone. */
export interface Player {
  /** Empty when the screen should number the player instead. */
  name: string;
  /** Which of the eight player colours, from 0. */
  colour: number;
  /** A computer player's level, or `null` for a person. */
  computer: number | null;
}

export interface Snapshot<View> {
  view: View;
  /** Grows with every change to the match, and across restarts. */
  revision: number;
  /** Changes when another match takes this one's place. */
  round: number;
  outcome: Outcome | null;
  waitingFor: Actor[];
  /** One for each seat. */
  players: Player[];
  /** The seats that this device plays. Empty for a spectator. */
  seats: Seat[];
  /** Match time when the snapshot was made. */
  now: number;
  paused: boolean;
  /** Whether this device may pause, resume, skip and restart. */
  mayControl: boolean;
}

export interface History<View> {
  moves: number;
  /** The view after that many moves, with its match time. */
  viewAt(step: number): Promise<{ view: View; now: number }>;
}

/** The one way a screen plays, whether the host is in the page or on a server. */
export interface Session<Config, Move, View> {
  getSnapshot(): Snapshot<View>;
  subscribe(listener: () => void): () => void;
  /** Match time at this moment, counted on from the latest snapshot. */
  matchTime(): number;
  /**
   * Resolves once the move is stored and shown in the snapshot. The seat defaults to this
   * device's first awaited seat, else its first.
   */
  send(move: Move, seat?: Seat): Promise<Result<null>>;
  pause(): Promise<Result<null>>;
  resume(): Promise<Result<null>>;
  /** Jumps to the deadline. */
  skip(): Promise<Result<null>>;
  /** Begins another match, with the same config unless one is given. */
  restart(config?: Partial<Config>): Promise<Result<null>>;
  /** Past views, once the match is over. */
  history(): Promise<Result<History<View>>>;
}
