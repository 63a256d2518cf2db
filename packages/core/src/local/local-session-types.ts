import type { Agent } from '../agent.ts';
import type { Seat } from '../game.ts';
import type { Clock, Entropy, TextStorage } from '../platform.ts';
import type { MatchResult } from '../records/record.ts';
import type { Result } from '../result.ts';
import type { Player, Session, Snapshot } from '../session.ts';

/** An accepted move, with what this device sees after it. */
export interface MoveEvent<Move = unknown, View = unknown> {
  move: Move;
  seat: Seat;
  view: View;
}

export interface LocalOptions<Move, View = unknown> {
  config?: unknown;
  players?: Player[];
  clock: Clock;
  entropy: Entropy;
  agent?: Agent<Move>;
  /** Every match is dealt from this, and not from `entropy`. */
  seed?: string;
  /** Every match has the given config and players, and a finished save is not reopened. */
  locked?: boolean;
  /** Hears of each seat's accepted move, once it is saved and before any subscriber. */
  onMove?(event: MoveEvent<Move, View>): void;
}

export interface LocalSnapshot<View> extends Snapshot<View> {
  /** What the player should know about saving or a computer player, as a reason code. */
  trouble: string | null;
  /** Nothing has happened in the match yet, so replacing it loses nothing. */
  untouched?: boolean;
}

/** A session whose host runs in the page. */
export interface LocalSession<Config, Move, View> extends Session<Config, Move, View> {
  getSnapshot(): LocalSnapshot<View>;
  /**
   * With `moves`, the new match begins after them. If one is refused, the old match stays.
   * A locked session keeps its config and players, and refuses `moves`.
   */
  restart(
    config?: Partial<Config>,
    players?: Player[],
    moves?: readonly { seat: Seat; move: Move }[],
  ): Promise<Result<null>>;
  /** Takes back a person's latest move, and whatever the computer has played since. */
  undo(): Promise<Result<null>>;
  /** The current match's config. It may hold secrets, which is why a snapshot lacks it. */
  config(): Config;
  /** The scores, length and record of the match, or `null` until it is over. */
  result(): MatchResult | null;
  /**
   * Starts the clock, on the saved match if there is one. Says whether there was.
   * Like each config, each value of `terms`, which is any JSON, has a save of its own.
   */
  open(saving?: { storage: TextStorage; saveKey: string; terms?: unknown }): boolean;
  /** Saves and stops. The session can be opened again. */
  close(): void;
  /** Pauses until the returned function is called, as for a hidden page. Holds add up. */
  hold(): () => void;
  /** Takes over what another tab has saved since this session last looked. */
  sync(): void;
}
