import type { LocalSession } from '@parlour/core';
import { useState } from 'react';
import { browserStorage, listen, useBeforePaint, useLatest } from '../browser.ts';

/** Save keys in use on this page. */
const claimed = new Set<string>();

/** The wanted key, or `null` if another game on the page has it. `undefined` until mounted. */
export function useSaveKey(wanted: string | null): string | null | undefined {
  const [claim, setClaim] = useState<{ wanted: string | null; isGranted: boolean }>();
  useBeforePaint(() => {
    if (wanted === null || claimed.has(wanted)) {
      setClaim({ wanted, isGranted: false });
      return;
    }
    claimed.add(wanted);
    setClaim({ wanted, isGranted: true });
    return () => void claimed.delete(wanted);
  }, [wanted]);
  if (claim?.wanted !== wanted) {
    return undefined;
  }
  return claim.isGranted ? wanted : null;
}

export interface Opened {
  /** There was a match to go on with. */
  resumed: boolean;
}

/** Keeps a session open while mounted: saved, in step with other tabs, and paused while hidden. */
export function useOpenSession(
  session: LocalSession<unknown, unknown, unknown>,
  { saveKey, terms }: { saveKey?: string | null; terms?: object },
): Opened | null {
  const [opened, setOpened] = useState<Opened | null>(null);
  // Other terms come with another session.
  const latestTerms = useLatest(terms);
  useBeforePaint(() => {
    if (saveKey === undefined) {
      return;
    }
    const wasSaved = session.open(
      saveKey === null
        ? undefined
        : { storage: browserStorage, saveKey, terms: latestTerms.current },
    );
    const resumed = wasSaved || !session.getSnapshot().untouched;
    setOpened((earlier) => earlier ?? { resumed });

    let release: (() => void) | null = null;
    const setAway = (isAway: boolean): void => {
      if (isAway) {
        release ??= session.hold();
      } else {
        release?.();
        release = null;
      }
    };
    const followPage = (): void => setAway(document.visibilityState === 'hidden');
    followPage();
    const stops = [
      listen(document, { visibilitychange: followPage }),
      listen(window, {
        pagehide: () => setAway(true),
        pageshow: followPage,
        storage: () => session.sync(),
      }),
    ];
    return () => {
      stops.forEach((stop) => stop());
      session.close();
      setAway(false);
    };
  }, [session, saveKey, latestTerms]);
  return opened;
}
