const IDLE_MS = 60_000;
const NO_WORKER =
  'Parlour: a worker did not start, so the game thinks in the page, and less deeply. See "Other bundlers" in docs/embedding.md.';

/** Gives an answer, and rejects if `unwanted` first aborts or resolves. */
export type Ask<Question, Answer> = (
  question: Question,
  unwanted?: AbortSignal | Promise<void>,
) => Promise<Answer>;

function whenUnwanted(unwanted: AbortSignal | Promise<void>, callback: () => void): void {
  if ('then' in unwanted) {
    void unwanted.then(callback);
  } else if (unwanted.aborted) {
    callback();
  } else {
    unwanted.addEventListener('abort', callback, { once: true });
  }
}

/**
 * Puts questions to a worker that starts on demand, answers each message with one, and is ended
 * when its answer is unwanted. Where no worker can start, `inPage` answers.
 */
export function workerAsker<Question, Answer>(
  start: () => Worker,
  inPage: (question: Question) => Promise<Answer>,
): Ask<Question, Answer> {
  let idle: { worker: Worker; timeout: ReturnType<typeof setTimeout> } | null = null;
  let hasWarned = false;

  function dismissIdle(): void {
    clearTimeout(idle?.timeout);
    idle?.worker.terminate();
    idle = null;
  }

  const askWorker: Ask<Question, { answer: Answer } | null> = (question, unwanted) =>
    new Promise((resolve, reject) => {
      const worker = idle?.worker ?? start();
      clearTimeout(idle?.timeout);
      idle = null;
      let isBusy = true;
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        isBusy = false;
        dismissIdle();
        idle = { worker, timeout: setTimeout(dismissIdle, IDLE_MS) };
        resolve({ answer: data });
      };
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        reject(event);
      };
      worker.postMessage(question);
      if (unwanted) {
        whenUnwanted(unwanted, () => {
          if (isBusy) {
            worker.onmessage = null;
            worker.terminate();
            resolve(null);
          }
        });
      }
    });

  return async (question, unwanted) => {
    const answered = await askWorker(question, unwanted).catch(async () => {
      if (!hasWarned) {
        hasWarned = true;
        console.warn(NO_WORKER);
      }
      return { answer: await inPage(question) };
    });
    if (!answered) {
      throw new Error('The search was cancelled.');
    }
    return answered.answer;
  };
}
