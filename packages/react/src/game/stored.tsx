import { parseWith, refuse, Slot, type Result, type TextStorage } from '@parlour/core';
import {
  createContext,
  useContext,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import * as v from 'valibot';
import { browserStorage, listen } from '../browser.ts';
import type { GameStorage } from '../storage/game-storage.ts';
import type { ReadStatus, StorageCache } from '../storage/storage-cache.ts';
import { useStorageCache } from '../storage/use-storage-cache.ts';

const FORMAT = 1;
const wrapping = v.object({ format: v.literal(FORMAT), value: v.unknown() });

interface Store<T> {
  read(): T | undefined;
  /** False if the device would not keep it. */
  write(value: T): boolean;
  subscribe(listener: () => void): () => void;
}

function createStore<T>(
  key: string | null,
  schema: v.GenericSchema<unknown, T>,
  cache: StorageCache | null,
): Store<T> {
  const source = cache ?? browserStorage;
  const parse = (json: unknown): Result<T> =>
    v.is(wrapping, json) ? parseWith(schema, json.value, 'save-corrupt') : refuse('save-corrupt');
  const listeners = new Set<() => void>();
  let value: T | undefined;
  let isOnlyInMemory = false;
  const storage: TextStorage = {
    setItem: (name, text) => source.setItem(name, text),
    getItem(name) {
      const text = source.getItem(name);
      // What has been cleared from the device is forgotten here too.
      value = text === null && !isOnlyInMemory ? undefined : value;
      return text;
    },
  };
  const slot = key === null ? null : new Slot(storage, `parlour:${key}`, parse);
  // While anyone listens, another tab's write is announced, so a render need not look at storage.
  let isCurrent = false;
  return {
    read() {
      const changed = isCurrent ? null : slot?.readIfChanged();
      value = changed?.ok ? changed.value : value;
      isCurrent = listeners.size > 0;
      return value;
    },
    write(next) {
      const isKept = slot?.write({ format: FORMAT, value: next }) ?? true;
      value = next;
      isOnlyInMemory = !isKept;
      listeners.forEach((listener) => listener());
      return isKept;
    },
    subscribe(listener) {
      listeners.add(listener);
      const readAgain = (): void => {
        isCurrent = false;
        listener();
      };
      const stop =
        cache?.subscribe(readAgain) ?? listen(window, { storage: readAgain, pageshow: readAgain });
      readAgain();
      return () => {
        listeners.delete(listener);
        isCurrent = false;
        stop();
      };
    },
  };
}

type Stores = Map<string, Store<unknown>>;

const deviceStores: Stores = new Map();

function useStore<T>(
  stores: Stores,
  name: string,
  key: string | null,
  schema: v.GenericSchema<unknown, T>,
  fallback: T,
  cache: StorageCache | null = null,
): [T, (value: T) => boolean] {
  const store = (stores.get(name) ?? createStore<unknown>(key, schema, cache)) as Store<T>;
  stores.set(name, store as Store<unknown>);
  const value = useSyncExternalStore(store.subscribe, store.read, () => undefined);
  return [value === undefined ? fallback : value, store.write];
}

/**
 * State kept on the device under `parlour:<key>`, shared by every tab. Where storage fails, it
 * lasts as long as the page, and the setter gives `false`.
 */
export function useStored<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  fallback: T,
): [T, (value: T) => boolean] {
  return useStore(deviceStores, key, key, schema, fallback);
}

interface Scope {
  saveKey: string | null;
  cache: StorageCache | null;
  unsaved: Stores;
  saved: Stores;
}

const ScopeContext = createContext<Scope | null>(null);

/** `SaveScope`, on a site's own storage if it gave one. The cache must stay the same. */
export function CachedScope(
  props: Pick<Scope, 'saveKey' | 'cache'> & { children?: ReactNode },
): ReactElement {
  const { saveKey, cache, children } = props;
  const [stores] = useState((): Pick<Scope, 'unsaved' | 'saved'> => ({
    unsaved: new Map(),
    saved: cache ? new Map() : deviceStores,
  }));
  const scope = useMemo(() => ({ saveKey, cache, ...stores }), [saveKey, cache, stores]);
  return <ScopeContext.Provider value={scope}>{children}</ScopeContext.Provider>;
}

/** A site's storage, with answers at once. A key that is not `read` yet throws. */
export interface SiteStorage extends TextStorage {
  readonly storage: GameStorage;
  readonly isFailingToWrite: boolean;
  statusOf(key: string): ReadStatus;
  subscribe(listener: () => void): () => void;
}

/** The `storage` of the nearest `SaveScope` or game, or `null` where things are kept on the device. */
export const useSiteStorage = (): SiteStorage | null => useContext(ScopeContext)?.cache ?? null;

/**
 * Tells a game's screens where to keep their things. With a `null` key they stay in memory.
 * Without `storage`, it uses that of the scope round it.
 */
export function SaveScope(props: {
  saveKey: string | null;
  storage?: GameStorage;
  children?: ReactNode;
}): ReactElement {
  const outer = useContext(ScopeContext);
  return <CachedScope {...props} cache={useStorageCache(props.storage) ?? outer?.cache ?? null} />;
}

const subscribeToNothing = (): (() => void) => () => {};

/**
 * Whether a value of `useStoredForGame` has come from a site's storage yet. Until it is `read` the
 * value is the fallback and no write is kept, so wait for that before adding to it.
 */
export function useReadStatus(name: string, isKept = true): ReadStatus {
  const { saveKey = null, cache } = useContext(ScopeContext) ?? {};
  const read = (): ReadStatus =>
    cache && isKept && saveKey !== null ? cache.statusOf(`parlour:${name}:${saveKey}`) : 'read';
  return useSyncExternalStore(cache?.subscribe ?? subscribeToNothing, read, read);
}

/** Like `useStored`, for what belongs to one game, such as its records. */
export function useStoredForGame<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  fallback: T,
  isKept = true,
): [T, (value: T) => boolean] {
  const [own] = useState<Stores>(() => new Map());
  const { saveKey = null, unsaved = own, saved = own, cache } = useContext(ScopeContext) ?? {};
  const key = saveKey !== null && isKept ? `${name}:${saveKey}` : null;
  return useStore(key === null ? unsaved : saved, key ?? name, key, schema, fallback, cache);
}
