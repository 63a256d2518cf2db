import { useEffect, useState, useSyncExternalStore } from 'react';
import { LoadFailure } from './files.ts';

export interface Loaded<T> {
  value?: T;
  /** A reason's code. */
  failure?: string;
  retry(): void;
}

/** What `load` gives. Memoise it: another function starts again with nothing. */
export function useLoaded<T>(load: (() => Promise<T>) | null): Loaded<T> {
  const [ended, setEnded] = useState<{ load: unknown; value?: T; failure?: string } | null>(null);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    const end = (outcome: { value?: T; failure?: string }): void => {
      if (isWanted) {
        setEnded({ load, ...outcome });
      }
    };
    load?.().then(
      (value) => end({ value }),
      (error: unknown) =>
        end({ failure: error instanceof LoadFailure ? error.reason : 'book-unreachable' }),
    );
    return () => {
      isWanted = false;
    };
  }, [load, attempt]);
  const { value, failure } = (ended?.load === load && ended) || {};
  function retry(): void {
    setEnded(null);
    setAttempt(attempt + 1);
  }
  return { value, failure, retry };
}

const never = (): (() => void) => () => {};

/** False on a server and while hydrating, where there is no address, storage or history. */
export const useIsInBrowser = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
