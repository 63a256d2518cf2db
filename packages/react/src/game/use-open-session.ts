import type { LocalSession } from '@parlour/core';
import { useState } from 'react';
import { browserStorage, listen, useBeforePaint, useLatest } from '../browser.ts';
import { openFromCache, type StorageNews } from '../storage/open-from-cache.ts';
import type { StorageCache } from '../storage/storage-cache.ts';

/** The save keys in use on this page, in each storage. */
const claims = new WeakMap<object, Set<string>>();

/** The wanted key, or `null` if another game on the page has it. `undefined` until mounted. */
export function useSaveKey(
  wanted: string | null,
  cache: StorageCache | null,
): string | null | undefined {
  const [claim, setClaim] = useState<{ wanted: string | null; isGranted: boolean }>();
  useBeforePaint(() => {
    const storage = cache?.storage ?? browserStorage;
    const claimed = claims.get(storage) ?? new Set();
    claims.set(storage, claimed);
    if (wanted === null || claimed.has(wanted)) {
      setClaim({ wanted, isGranted: false });
      return;
    }
    claimed.add(wanted);
    setClaim({ wanted, isGranted: true });
    return () => void claimed.delete(wanted);
  }, [wanted, cache]);
  if (claim?.wanted !== wanted) {
    return undefined;
  }
  return claim.isGranted ? wanted : null;
}

export interface Opened {
  /** There was a match to go on with. */
  resumed: boolean;
}

interface Saving {
  /** `undefined` until it is known. */
  saveKey?: string | null;
  terms?: object;
  /** Of the site's storage, if it gave one. */
  cache: StorageCache | null;
}

/** Keeps a session open while mounted: saved, in step with other tabs, and paused while hidden. */
export function useOpenSession(
  session: LocalSession<unknown, unknown, unknown>,
  { saveKey, terms, cache }: Saving,
): { opened: Opened | null; news: StorageNews | null } {
  const [news, onNews] = useState<StorageNews | null>(null);
  const [opened, setOpened] = useState<Opened | null>(null);
  // Other terms come with another session.
  const latestTerms = useLatest(terms);
  useBeforePaint(() => {
    if (saveKey === undefined) {
      return;
    }
    const onReady = (wasSaved: boolean): void => {
      const resumed = wasSaved || !session.getSnapshot().untouched;
      setOpened((earlier) => (earlier && (earlier.resumed || !wasSaved) ? earlier : { resumed }));
    };
    const saving = saveKey === null ? undefined : { saveKey, terms: latestTerms.current };
    let stopFollowing: (() => void) | undefined;
    if (saving && cache) {
      stopFollowing = openFromCache(session, cache, saving, { onReady, onNews });
    } else {
      onReady(session.open(saving && { ...saving, storage: browserStorage }));
    }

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
      stopFollowing?.();
      setAway(false);
    };
  }, [session, saveKey, cache, latestTerms]);
  return { opened, news };
}
