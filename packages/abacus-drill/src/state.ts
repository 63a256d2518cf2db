import type { Step } from './steps.ts';

/** Read the beads, or set them. */
export type Task = 'read' | 'set';

export interface AbacusDrillConfig {
  step: Step;
  task: Task | 'both';
  /** The right answers in a row that pass the step. */
  run: number;
}

export interface Question {
  task: Task;
  number: number;
}

export interface Attempt extends Question {
  given: number;
  /** From when the question was put. */
  ms: number;
}

/** `next` leaves the demonstration, or the explanation of a mistake. */
export type AbacusDrillMove = { type: 'answer'; number: number } | { type: 'next' };

export interface AbacusDrillState {
  config: AbacusDrillConfig;
  phase: 'demonstration' | 'question' | 'mistake' | 'passed' | 'stopped';
  /** The first is the one in hand. */
  questions: Question[];
  attempts: Attempt[];
  askedAt: number;
}

export interface AbacusDrillView {
  config: AbacusDrillConfig;
  phase: AbacusDrillState['phase'];
  question: Question | null;
  attempts: Attempt[];
  /** The right answers since the last mistake. */
  streak: number;
}
