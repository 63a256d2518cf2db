/** A site's own place for saves, bests and records. Each method may return a promise, and may fail. */
export interface GameStorage {
  /** `null` only if nothing is stored. A read that fails must throw or reject. */
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** After this many failures in a row, the player is told. */
export const FAILURES_TO_TELL = 3;

const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 10_000;

export const retryDelay = (failures: number): number =>
  Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), SLOWEST_RETRY_MS);
