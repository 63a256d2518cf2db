import type { LocalSession, Outcome } from '@parlour/core';
import { useEffect } from 'react';
import { useLatest } from '../browser.ts';

/** Tells the host of each match that ends here, but not of a finished one that is reopened. */
export function useFinish<View>(
  session: Pick<LocalSession<never, never, View>, 'getSnapshot' | 'subscribe'>,
  onFinish?: (outcome: Outcome, view: View) => void,
): void {
  const latest = useLatest(onFinish);
  useEffect(() => {
    let before = session.getSnapshot();
    return session.subscribe(() => {
      const { outcome, view, round } = session.getSnapshot();
      if (outcome && !before.outcome && round === before.round) {
        // Later, so that a host that throws or unmounts us cannot break the move in hand.
        queueMicrotask(() => latest.current?.(outcome, view));
      }
      before = session.getSnapshot();
    });
  }, [session, latest]);
}
