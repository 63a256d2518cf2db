import type { LocalSession } from '@parlour/core';
import { useState } from 'react';
import { browserStorage, listen, useBeforePaint } from '../browser.ts';

/** Save keys in use on this page. A second game with one of them plays unsaved. */
const claimed = new Set<string>();

export interface Opened {
  resumed: boolean;
  /** `null` if this copy saves nothing. */
  saveKey: string | null;
}

/** Keeps a session open while mounted: saved, in step with other tabs, and paused while hidden. */
export function useOpenSession(
  session: LocalSession<unknown, unknown, unknown>,
  wantedKey: string | null,
): Opened | null {
  const [opened, setOpened] = useState<Opened | null>(null);
  useBeforePaint(() => {
    const saveKey = wantedKey !== null && !claimed.has(wantedKey) ? wantedKey : null;
    if (saveKey !== null) {
      claimed.add(saveKey);
    }
    const resumed = session.open(
      saveKey === null ? undefined : { storage: browserStorage, saveKey },
    );
    setOpened((earlier) => ({ resumed: earlier?.resumed ?? resumed, saveKey }));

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
      if (saveKey !== null) {
        claimed.delete(saveKey);
      }
    };
  }, [session, wantedKey]);
  return opened;
}
