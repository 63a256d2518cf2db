import type { Agent } from '@parlour/core';
import type { RithmomachiaMove, RithmomachiaView } from '@parlour/rithmomachia';
import type { Question } from './question.ts';

const IDLE_MS = 60_000;
/** Where no worker can start, the page itself thinks, for about two frames. */
const IN_PAGE_MS = 30;

let idle: { worker: Worker; timeout: ReturnType<typeof setTimeout> } | null = null;

function dismissIdle(): void {
  clearTimeout(idle?.timeout);
  idle?.worker.terminate();
  idle = null;
}

/** Gives `null` if the answer stops being wanted. */
function askWorker(question: Question, unwanted?: Promise<void>): Promise<RithmomachiaMove | null> {
  return new Promise((resolve, reject) => {
    // Bundlers look for exactly this form.
    const worker =
      idle?.worker ?? new Worker(new URL('./bot-worker.js', import.meta.url), { type: 'module' });
    clearTimeout(idle?.timeout);
    idle = null;
    let isBusy = true;
    worker.onmessage = ({ data }: MessageEvent<RithmomachiaMove>) => {
      isBusy = false;
      dismissIdle();
      idle = { worker, timeout: setTimeout(dismissIdle, IDLE_MS) };
      resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(event);
    };
    void unwanted?.then(() => {
      if (isBusy) {
        worker.onmessage = null;
        worker.terminate();
        resolve(null);
      }
    });
    worker.postMessage(question);
  });
}

/** Asks the computer, in a worker that loads on demand and ends when the answer is unwanted. */
export async function ask(question: Question, unwanted?: Promise<void>): Promise<RithmomachiaMove> {
  const move = await askWorker(question, unwanted).catch(async () =>
    (await import('./question.ts')).answer({ ...question, timeMs: IN_PAGE_MS }),
  );
  if (!move) {
    throw new Error('Rithmomachia: the search was cancelled.');
  }
  return move;
}

export const computer: Agent<RithmomachiaMove, RithmomachiaView> = {
  levels: 5,
  pauseMs: 600,
  choose: ({ seen, actor, level, seed }, unwanted) =>
    ask({ view: seen, seat: Number(actor), level, seed }, unwanted),
};
