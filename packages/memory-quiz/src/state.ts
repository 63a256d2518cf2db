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
  | { type: 'stop' };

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
  /** When the countdown or the card on show ends. */
  dueAt: number | null;
  players: { wrong: number; stopped: boolean }[];
  last: Guess | null;
}
