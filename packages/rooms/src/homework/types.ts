import type { ClassSettings } from '../class/types.ts';

export const HOMEWORK_LIMITS = {
  rounds: 20,
  /** From now to the due date. */
  days: 60,
  /** From the due date until all is deleted. */
  keptDays: 30,
  children: 300,
  /** One round's record, in bytes of JSON. An Expert Minesweeper game takes about 20,000. */
  record: 200_000,
} as const;

/** What the teacher fixes. */
export interface HomeworkTerms {
  game: string;
  config?: unknown;
  rounds: number;
  /** In milliseconds since 1970. Nothing is taken after it. */
  dueAt: number;
  abacus?: ClassSettings['abacus'];
}

export interface Homework extends Required<HomeworkTerms> {
  /** Goes in the link for the class. */
  id: string;
}

/** One child's place in a piece of homework. */
export interface HomeworkPlace {
  name: string;
  /** One for each round. */
  seeds: string[];
  /** The rounds that the server has, from 0. */
  handedIn: number[];
}
