import {
  LEVELS,
  type MemoryQuizConfig,
  type MemoryQuizMove,
  type MemoryQuizView,
} from '@parlour/memory-quiz';
import type { PlayProps } from '@parlour/react';

export type MemoryQuizPlayProps = PlayProps<MemoryQuizConfig, MemoryQuizMove, MemoryQuizView>;

/** The digits in a level's largest number. */
export const digitsAt = (difficulty: MemoryQuizConfig['difficulty']): number =>
  String(LEVELS[difficulty].max).length;

export const foundCount = ({ cards }: MemoryQuizView): number =>
  cards.filter(({ foundBy }) => foundBy !== null).length;

export const isContest = ({ config, scores }: MemoryQuizView): boolean =>
  config.mode === 'competitive' && scores.length > 1;

/** Seats from the best score down. */
export function ranking(view: MemoryQuizView): number[] {
  const measure = (seat: number): number =>
    view.scores[seat]?.[isContest(view) ? 'points' : 'right'] ?? 0;
  return [...view.scores.keys()].sort((a, b) => measure(b) - measure(a));
}
