import { useCallback, useEffect, useState } from 'react';

export interface Async<Value> {
  status: 'idle' | 'loading' | 'done' | 'failed';
  value?: Value;
  error?: unknown;
  /** Loads again, starting with nothing. */
  retry(): void;
}

type Load<Value> = (signal: AbortSignal) => Promise<Value>;

interface Ended<Value> extends Omit<Async<Value>, 'retry'> {
  load: Load<Value>;
}

/**
 * Work that arrives later: a file, a screen, a worker's answer. Memoise `load`, since another
 * function aborts this one's signal and starts again with nothing. `null` asks for nothing.
 */
export function useAsync<Value>(load: Load<Value> | null): Async<Value> {
  const [ended, setEnded] = useState<Ended<Value> | null>(null);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!load) {
      return;
    }
    const controller = new AbortController();
    const end = (result: Omit<Ended<Value>, 'load'>): void => {
      if (!controller.signal.aborted) {
        setEnded({ load, ...result });
      }
    };
    new Promise<Value>((resolve) => resolve(load(controller.signal))).then(
      (value) => end({ status: 'done', value }),
      (error: unknown) => end({ status: 'failed', error }),
    );
    return () => controller.abort();
  }, [load, attempt]);
  const retry = useCallback(() => {
    setEnded(null);
    setAttempt((count) => count + 1);
  }, []);

  if (ended?.load !== load) {
    return { status: load ? 'loading' : 'idle', retry };
  }
  return { status: ended.status, value: ended.value, error: ended.error, retry };
}
