import type { Agent } from '../agent.ts';
import type { Seat } from '../game.ts';
import type { Clock, Entropy, TextStorage } from '../platform.ts';
import type { MatchResult } from '../records/record.ts';
import type { Result } from '../result.ts';
import type { Player, Session, Snapshot } from '../session.ts';

export interface LocalOptions<Move> {
  config?: unknown;
  players?: Player[];
  clock: Clock;
  entropy: Entropy;
  agent?: Agent<Move>;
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
  /** With `moves`, the new match begins after them. If one is refused, the old match stays. */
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
  /** Starts the clock, on the saved match if there is one. Says whether there was. */
  open(saving?: { storage: TextStorage; saveKey: string }): boolean;
  /** Saves and stops. The session can be opened again. */
  close(): void;
  /** Pauses until the returned function is called, as for a hidden page. Holds add up. */
  hold(): () => void;
  /** Takes over what another tab has saved since this session last looked. */
  sync(): void;
}
