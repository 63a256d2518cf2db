import type { Session } from '@parlour/core';
import { useCallback, useSyncExternalStore } from 'react';

const FRAME_MS = 16;

interface Store<Value> {
  getSnapshot(): Value;
  subscribe(listener: () => void): () => void;
}

/** The session's latest snapshot. The component renders again whenever there is a new one. */
export function useSnapshot<Value>(session: Store<Value>): Value {
  const subscribe = useCallback((changed: () => void) => session.subscribe(changed), [session]);
  const read = (): Value => session.getSnapshot();
  return useSyncExternalStore(subscribe, read, read);
}

/**
 * Whole `step`s of match time since `from`, negative while it lies ahead, or `null` without one.
 * The component renders again only as that number changes.
 */
export function useMatchSteps(
  session: Pick<Session<unknown, unknown, unknown>, 'matchTime' | 'subscribe'>,
  from: number | null,
  step = 1000,
): number | null {
  const subscribe = useCallback(
    (changed: () => void) => {
      if (from === null) {
        return () => {};
      }
      let timeout: ReturnType<typeof setTimeout>;
      let dueAt = 0;
      const untilStep = (): number =>
        Math.max(step - ((((session.matchTime() - from) % step) + step) % step), FRAME_MS);
      const tick = (): void => {
        clearTimeout(timeout);
        dueAt = performance.now() + untilStep();
        timeout = setTimeout(tick, untilStep());
        changed();
      };
      // Most changes leave the clock as it runs, and then the timeout stands.
      const unsubscribe = session.subscribe(() =>
        Math.abs(performance.now() + untilStep() - dueAt) < 1 ? changed() : tick(),
      );
      tick();
      return () => {
        clearTimeout(timeout);
        unsubscribe();
      };
    },
    [session, from, step],
  );
  const read = (): number | null =>
    from === null ? null : Math.floor((session.matchTime() - from) / step);
  return useSyncExternalStore(subscribe, read, read);
}
