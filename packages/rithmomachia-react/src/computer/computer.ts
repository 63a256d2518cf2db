import type { Agent } from '@parlour/core';
import { workerAsker } from '@parlour/react';
import type { RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';
import type { Question } from './question.ts';

/** Where no worker can start, the page itself thinks, for about two frames. */
const IN_PAGE_MS = 30;

/** Asks the computer, off the main thread. */
const ask = workerAsker<Question, RithmomachiaMove>(
  // Bundlers look for exactly this form.
  () => new Worker(new URL('./bot-worker.js', import.meta.url), { type: 'module' }),
  async (question) => (await import('./question.ts')).answer({ ...question, timeMs: IN_PAGE_MS }),
);

/** The computer's advice to the side to move. */
export const askForHint = (
  view: RithmomachiaView,
  signal: AbortSignal,
): Promise<RithmomachiaMove> => ask({ view, level: 5, timeMs: 700 }, signal);

export const computer: Agent<RithmomachiaMove, RithmomachiaView> = {
  levels: 5,
  pauseMs: 600,
  choose: ({ seen, actor, level, seed }, unwanted, signal) =>
    ask({ view: seen, seat: Number(actor), level, seed }, signal ?? unwanted),
};
