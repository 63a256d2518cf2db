import type { Actor, Score, Seat } from '../game.ts';
import type { AnswerSheet } from './answers.ts';

/** What every copy is dealt from. */
export interface Deal<Config = unknown, Move = unknown> {
  config: Config;
  seed: string;
  countdownMs: number;
  /** The dealer's moves so far. Each copy gets the same ones in turn, where its rules allow. */
  dealt: Move[];
}

/** One seat's own match, with what the race needs to know of it without asking the game again. */
export interface Copy<State = unknown, View = unknown> extends Score, AnswerSheet {
  state: State;
  /** How many random numbers it has drawn. */
  drawn: number;
  /** How many of the dealer's moves it has had. */
  deals: number;
  /** When its countdown ends. Copies keep the race's own time. */
  beganAt: number;
  isOpen: boolean;
  waitingFor: Actor[];
  dueAt: number | null;
  /** When its points last changed, or when it finished. */
  scoredAt: number;
  /** `lastView` is from just before the end, which would show what the others are looking for. */
  finish: { won: boolean; lastView: View } | null;
}

export interface RaceState<Config = unknown, State = unknown, Move = unknown, View = unknown> {
  deal: Deal<Config, Move>;
  seats: number;
  /** One for each seat that is taken. The seats after them are spare. */
  copies: Copy<State, View>[];
  /** The race does not wait for these. */
  away: Seat[];
  /** These have no place in the standings either. */
  withdrawn: Seat[];
  endsAt: number | null;
  endedAt: number | null;
}

/** What only the race's host can tell it, as the dealer. */
export type HostMove =
  | { type: 'race/presence'; taken: number; away: Seat[]; withdrawn: Seat[] }
  | { type: 'race/finish' };
