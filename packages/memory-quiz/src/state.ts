import type { Seat } from '@parlour/core';
import type { MemoryQuizConfig } from './config.ts';

export type MemoryQuizMove =
  | {
      type: 'guess';
      number: number;
      /** The player may still be typing, so anything but a new find is refused at no cost. */
      tentative?: boolean;
    }
  /** This seat has no more to offer. The round ends once every seat has said so. */
  | { type: 'stop' }
  /** This seat is still thinking, so those who have finished must go on waiting. */
  | { type: 'stay' };

export type Phase = 'countdown' | 'flashing' | 'recall' | 'results';

export interface Guess {
  seat: Seat;
  number: number;
  verdict: 'right' | 'wrong' | 'repeat';
  /** Counts guesses, so that a screen can tell two alike apart. */
  serial: number;
}

export interface MemoryQuizState {
  config: MemoryQuizConfig;
  phase: Phase;
  /** In the order of display. */
  cards: { number: number; foundBy: Seat | null }[];
  /** How many cards have been flashed, counting the one on show. */
  flashed: number;
  /** When the countdown or the card on show ends, or the wait for silent players. */
  dueAt: number | null;
  players: { wrong: number; stopped: boolean }[];
  last: Guess | null;
  /**
   * Marks a match begun under version 1. Its rivals share one budget and rank by points alone,
   * and it waits for silent players without end.
   */
  oldRules?: true;
}
