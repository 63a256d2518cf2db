import type { LocalSession, MatchResult, Outcome } from '@parlour/core';
import { useEffect } from 'react';
import { useLatest } from '../browser.ts';
import { callHost } from '../host/call-host.ts';

/** Tells the host of each match that ends here, but not of a finished one that is reopened. */
export function useFinish<View>(
  session: Pick<LocalSession<never, never, View>, 'getSnapshot' | 'subscribe' | 'result'>,
  onFinish?: (outcome: Outcome, view: View, result: MatchResult) => void,
): void {
  const latest = useLatest(onFinish);
  useEffect(() => {
    let before = session.getSnapshot();
    return session.subscribe(() => {
      const { outcome, view, round } = session.getSnapshot();
      if (outcome && !before.outcome && round === before.round) {
        const result = latest.current && session.result();
        callHost(() => result && latest.current?.(outcome, view, result));
      }
      before = session.getSnapshot();
    });
  }, [session, latest]);
}
