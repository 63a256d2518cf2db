import type { Seat } from '@parlour/core';
import type { MemoryPairsConfig } from './config.ts';
import type { Card } from './deck.ts';

export interface MemoryPairsMove {
  type: 'flip';
  /** The card's place on the board, from 0. */
  card: number;
}

export interface DealtCard extends Card {
  takenBy: Seat | null;
  /** The count of flips when it was last turned up, or `null` if it never was. */
  seenAt: number | null;
}

interface Tally {
  pairs: number;
  moves: number;
  avoidableMisses: number;
}

/** How a move or a turn ended. */
export interface TurnResult {
  type: 'match' | 'miss' | 'timeout';
  seat: Seat;
  cards: number[];
  at: number;
  /** Counts results, so that a screen can tell two alike apart. */
  serial: number;
}

export interface MemoryPairsState {
  config: MemoryPairsConfig;
  cards: DealtCard[];
  /** Face up and not taken. Two of them are a miss on show. */
  open: number[];
  flips: number;
  turn: Seat;
  /** Matches in a row in this turn. */
  streak: number;
  tallies: Tally[];
  last: TurnResult | null;
  /** When the miss on show turns back, or else when the turn runs out. */
  dueAt: number | null;
  /** Match time of the first flip. */
  startedAt: number | null;
  endedAt: number | null;
}
