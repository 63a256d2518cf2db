import type { LocalSession, TextStorage } from '@parlour/core';
import type { StorageCache } from './storage-cache.ts';

/** What the player should know about a site's storage. */
export interface StorageNews {
  reason: 'save-unread' | 'save-found' | 'save-unsent';
  /** With `save-found`: gives up the match in play for the saved one. */
  onOpenSaved?: () => void;
}

interface Listeners {
  /** Play may begin. Called again if the save turns up later. */
  onReady(wasSaved: boolean): void;
  onNews(news: StorageNews | null): void;
}

/**
 * Opens a session on a site's storage, and holds it until the save has been read. If that fails,
 * play goes on unsaved, and a save that then turns up neither replaces that match nor is replaced
 * by it. Returns a function that stops following the storage.
 */
export function openFromCache(
  session: LocalSession<unknown, unknown, unknown>,
  cache: StorageCache,
  saving: { saveKey: string; terms?: object },
  { onReady, onNews }: Listeners,
): () => void {
  let key = '';
  let isReady = false;
  let beganWithout = false;
  let isGivenUp = false;
  const storage: TextStorage = {
    getItem(asked) {
      key = asked;
      const text = cache.getItem(key);
      if (beganWithout && text !== null && !session.getSnapshot().untouched && !isGivenUp) {
        throw new Error('Another match is saved here.');
      }
      beganWithout = false;
      return text;
    },
    setItem: (name, text) => cache.setItem(name, text),
  };
  const release = session.hold();
  const wasCached = session.open({ ...saving, storage });

  function onOpenSaved(): void {
    isGivenUp = true;
    follow();
  }

  function follow(): void {
    const status = cache.statusOf(key);
    if (status === 'reading') {
      return;
    }
    const wasWithout = beganWithout;
    const { round } = session.getSnapshot();
    beganWithout ||= status === 'late';
    session.sync();
    const wasLoaded = session.getSnapshot().round !== round;
    if (!isReady || (wasWithout && wasLoaded)) {
      isReady = true;
      onReady(wasCached || wasLoaded);
      release();
    }
    if (wasWithout && !beganWithout) {
      // Any change saves, and what has been played so far is still unsaved.
      session.hold()();
    }
    if (beganWithout) {
      onNews(status === 'late' ? { reason: 'save-unread' } : { reason: 'save-found', onOpenSaved });
    } else {
      onNews(cache.isFailingToWrite ? { reason: 'save-unsent' } : null);
    }
  }

  const unsubscribe = cache.subscribe(follow);
  follow();
  return () => {
    unsubscribe();
    release();
  };
}
