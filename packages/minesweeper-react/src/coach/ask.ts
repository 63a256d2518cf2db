import { workerAsker } from '@parlour/react';
import type { Answer, Question, Topic } from './questions.ts';

/** Asks the solver, off the main thread. */
export const ask = workerAsker<Question, unknown>(
  // Bundlers look for exactly this form.
  () => new Worker(new URL('./solver-worker.js', import.meta.url), { type: 'module' }),
  async (question) => (await import('./questions.ts')).answer(question),
) as <T extends Topic>(
  question: Question<T>,
  unwanted?: AbortSignal | Promise<void>,
) => Promise<Answer<T>>;
