import type { Result } from './result.ts';

export type Seat = number;
export type Actor = Seat | 'dealer';

export interface Context {
  /** Match time in milliseconds. It stands still while the match is paused. */
  now: number;
  /** The match's next seeded number, from 0 up to but not including 1. */
  random(): number;
}

export interface Outcome {
  /** Empty for a draw or a solo loss. */
  winners: Seat[];
}

export interface Score {
  /** From 0 to `outOf`. More is better. */
  points: number;
  outOf: number;
}

/** One thing that a player was asked, as a teacher's results show it. */
export interface Answer {
  /** What was asked, such as `37`. `null` for an answer that belongs to no one item. */
  item: string | null;
  /** `null` if the player never answered. */
  given: string | null;
  right: boolean;
  /** A code for the kind of mistake, such as `nameSlip` gives. */
  slip?: string;
  /** The time taken. By default, since the last answer or since the game began to wait for the seat. */
  ms?: number;
}

/** What a game needs in order to be a fair race. Most need nothing. */
export interface RaceRules<Config, State, Move> {
  /** The settings to race with, or why these will not do. */
  config?(config: Config): Result<Config>;
  /** The wait before play, whatever the race's own settings say. */
  countdownMs?: number;
  /** A move that is made for everyone as the countdown ends. It is left out if refused. */
  opening?(state: State): Move;
}

/** A game's rules. Config, state, moves and views are plain JSON, and no function mutates them. */
export interface Game<Config, State, Move, View> {
  id: string;
  /** The version of the saved state. */
  version: number;
  seats: { min: number; max: number };
  /** Fills in defaults. */
  parseConfig(input: unknown): Result<Config>;
  parseMove(input: unknown): Result<Move>;
  setup(config: Config, seats: number, ctx: Context): State;
  /** Decides whose turn it is, too: a game may take a move from a seat that it is not waiting for. */
  play(state: State, move: Move, by: Actor, ctx: Context): Result<State>;
  /** Only what that seat may know. `null` is a spectator. */
  view(state: State, seat: Seat | null): View;
  waitingFor(state: State): Actor[];
  outcome(state: State): Outcome | null;
  /** How far a seat has got, during play and at the end. It may tell nothing that the view hides. */
  score?(state: State, seat: Seat): Score;
  /** The config to play when a site gives the seed, where the seed alone would not fix the deal. */
  configForSeed?(config: Config, seed: string): Result<Config>;
  /** What a seat answered in the one move or timer that led from `before` to `after`. */
  answers?(before: State, after: State, seat: Seat): Answer[];
  racing?: RaceRules<Config, State, Move>;
  /** Whether the host may make this move, as the dealer, when the game is not waiting for one. */
  isHostMove?(move: Move): boolean;
  timer?: {
    dueAt(state: State): number | null;
    expire(state: State, ctx: Context): State;
  };
  /** All that a seat has been shown so far, for its agent. Without this, the agent gets the view. */
  seen?(state: State, seat: Seat | null): unknown;
  /** Brings a state saved under an older `version` up to date. */
  migrate?(state: unknown, from: number): Result<State>;
  /**
   * The state that a replay of `latest` starts from. Where `migrate` marks a match as keeping an
   * older rule, copy that mark to `start` here, or the match loses its history and undo.
   */
  replayFrom?(start: State, latest: State): State;
}

const FUNCTIONS = [
  'parseConfig',
  'parseMove',
  'setup',
  'play',
  'view',
  'waitingFor',
  'outcome',
] as const;

function findFault(game: Game<unknown, unknown, unknown, unknown>): string | null {
  if (typeof game.id !== 'string' || !/^[a-z][a-z0-9-]*$/.test(game.id)) {
    return 'id must be lower-case letters, digits and hyphens';
  }
  if (!Number.isInteger(game.version) || game.version < 1) {
    return 'version must be a whole number from 1';
  }
  const { min, max } = game.seats ?? {};
  if (!Number.isInteger(min) || !Number.isInteger(max) || min < 1 || max < min) {
    return 'seats needs whole numbers with 1 <= min <= max';
  }
  const missing = FUNCTIONS.find((name) => typeof game[name] !== 'function');
  if (missing) {
    return `${missing} must be a function`;
  }
  const { timer } = game;
  if (timer && (typeof timer.dueAt !== 'function' || typeof timer.expire !== 'function')) {
    return 'timer needs dueAt and expire';
  }
  return null;
}

/** Checks a game's shape and infers its types. Throws on a fault, since that is a bug. */
export function defineGame<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
): Game<Config, State, Move, View> {
  const fault = findFault(game);
  if (fault) {
    throw new TypeError(`Game "${game.id}": ${fault}.`);
  }
  return game;
}
