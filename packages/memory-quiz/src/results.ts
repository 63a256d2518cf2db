import type { MemoryQuizConfig } from './config.ts';
import type { MemoryQuizView } from './view.ts';

export interface QuizResult {
  right: number;
  wrong: number;
}

/** Everyone's guesses together, or `null` until the round is over. */
export function resultOf({ phase, scores }: MemoryQuizView): QuizResult | null {
  const total = (kind: keyof QuizResult): number =>
    scores.reduce((sum, score) => sum + score[kind], 0);
  return phase === 'results' ? { right: total('right'), wrong: total('wrong') } : null;
}

/** More finds are better, and then fewer wrong guesses. A tie is not, nor a round without a find. */
export const isBetter = (result: QuizResult, best: QuizResult | undefined): boolean =>
  best ? (best.right - result.right || result.wrong - best.wrong) < 0 : result.right > 0;

/** Names what a round asks of a player. Only rounds with the same name compare. */
export const taskName = ({ difficulty, count, displaySeconds }: MemoryQuizConfig): string =>
  [difficulty, count, displaySeconds].join(' ');
