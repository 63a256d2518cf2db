import { useEffect, useState } from 'react';
import { listen } from '../browser.ts';
import type { GameStorage } from './game-storage.ts';
import { StorageCache } from './storage-cache.ts';

/**
 * The cache of the storage that was given when `key` last changed, since a host may well write a
 * new object at each render. It looks again whenever the player comes back to the page.
 */
export function useStorageCache(storage: GameStorage | undefined, key = ''): StorageCache | null {
  const create = (): { key: string; cache: StorageCache | null } => ({
    key,
    cache: storage ? new StorageCache(storage) : null,
  });
  const [kept, keep] = useState(create);
  if (kept.key !== key) {
    keep(create());
  }
  const { cache } = kept;
  useEffect(() => {
    if (!cache) {
      return;
    }
    const refresh = (): void => (document.hidden ? undefined : cache.refresh());
    const stops = [
      listen(window, { storage: () => cache.refresh(), focus: refresh }),
      listen(document, { visibilitychange: refresh }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [cache]);
  return cache;
}
