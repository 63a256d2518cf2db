import type { Agent } from '@parlour/core';
import { workerAsker } from '@parlour/react';
import type { RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';
import type { Answers, Question } from './question.ts';

/** Where no worker can start, the page itself thinks, for about two frames. */
const IN_PAGE_MS = 30;

/** Asks the computer, off the main thread. */
export const ask = workerAsker<Question, unknown>(
  // Bundlers look for exactly this form.
  () => new Worker(new URL('./bot-worker.js', import.meta.url), { type: 'module' }),
  async (question) => (await import('./question.ts')).answer(question, { timeMs: IN_PAGE_MS }),
) as <Asked extends Question>(
  question: Asked,
  unwanted?: AbortSignal | Promise<void>,
) => Promise<Answers[Asked['asks']]>;

/** The computer's advice to the side to move. */
export const askForHint = (view: RithmomachiaView, signal: AbortSignal): Promise<Answers['hint']> =>
  ask({ asks: 'hint', view, level: 5, timeMs: 700 }, signal);

export const computer: Agent<RithmomachiaMove, RithmomachiaView> = {
  levels: 5,
  pauseMs: 600,
  choose: ({ seen, actor, level, seed }, unwanted, signal) =>
    ask({ asks: 'reply', view: seen, seat: Number(actor), level, seed }, signal ?? unwanted),
};
