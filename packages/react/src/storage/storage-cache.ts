import type { TextStorage } from '@parlour/core';
import { FAILURES_TO_TELL, isPromise, retryDelay, type GameStorage } from './game-storage.ts';
import { queueOf, type WriteQueue } from './write-queue.ts';

/** Play waits no longer than this for a read. */
const PATIENCE_MS = 5000;

/** A `late` read has failed or is slow, and is still being tried. */
export type ReadStatus = 'reading' | 'late' | 'read';

interface Entry {
  status: ReadStatus;
  text: string | null;
  /** Counts reads and writes, so that an answer that either has overtaken is dropped. */
  turn: number;
}

/**
 * A site's storage as play needs it, with an answer at once. A key that has not been read yet
 * throws, and a `Slot` never writes over what it could not read.
 */
export class StorageCache implements TextStorage {
  private readonly entries = new Map<string, Entry>();
  private readonly listeners = new Set<() => void>();
  private readonly queue: WriteQueue;

  constructor(readonly storage: GameStorage) {
    this.queue = queueOf(storage);
  }

  get isFailingToWrite(): boolean {
    return this.queue.isFailing;
  }

  statusOf(key: string): ReadStatus {
    return this.entryOf(key).status;
  }

  getItem(key: string): string | null {
    const { status, text } = this.entryOf(key);
    if (status !== 'read') {
      throw new Error(`${key} has not been read yet.`);
    }
    return text;
  }

  setItem(key: string, text: string): void {
    const entry = this.entries.get(key);
    // Pausing saves too, and a page that was left open must not undo another device's moves by that.
    if (entry?.text !== text) {
      this.queue.write(key, text);
      if (entry) {
        entry.text = text;
        entry.turn += 1;
      }
    }
  }

  subscribe = (listener: () => void): (() => void) => {
    const sets = [this.listeners, this.queue.listeners];
    sets.forEach((listeners) => listeners.add(listener));
    return () => sets.forEach((listeners) => listeners.delete(listener));
  };

  /** Looks for what another tab or device has written. */
  refresh(): void {
    for (const [key, entry] of this.entries) {
      if (entry.status === 'read' && !this.queue.waiting.has(key)) {
        this.read(key, entry);
      }
    }
  }

  private entryOf(key: string): Entry {
    const known = this.entries.get(key);
    if (known) {
      return known;
    }
    const waiting = this.queue.waiting.get(key);
    const entry: Entry = { status: waiting ? 'read' : 'reading', text: waiting ?? null, turn: 0 };
    if (!waiting) {
      this.read(key, entry);
    }
    if (entry.status === 'reading') {
      setTimeout(() => this.stopWaiting(key, entry), PATIENCE_MS);
    }
    this.entries.set(key, entry);
    return entry;
  }

  private read(key: string, entry: Entry, failures = 0): void {
    entry.turn += 1;
    const { turn } = entry;
    const retry = (): void => {
      if (failures + 1 === FAILURES_TO_TELL) {
        this.stopWaiting(key, entry);
      }
      setTimeout(
        () => {
          if (entry.turn === turn && this.listeners.size > 0) {
            this.read(key, entry, failures + 1);
          } else if (entry.status !== 'read') {
            // Nobody is waiting. Whoever asks next begins afresh.
            this.entries.delete(key);
          }
        },
        retryDelay(failures + 1),
      );
    };
    const take = (answer: unknown): void => {
      const text = answer ?? null;
      if (text !== null && typeof text !== 'string') {
        retry();
      } else if (entry.turn === turn) {
        this.update(key, entry, { status: 'read', text });
      }
    };
    let answer: unknown;
    try {
      answer = this.storage.getItem(key);
    } catch {
      retry();
      return;
    }
    if (isPromise(answer)) {
      answer.then(take, retry);
    } else {
      take(answer);
    }
  }

  private stopWaiting(key: string, entry: Entry): void {
    if (entry.status === 'reading') {
      this.update(key, entry, { status: 'late', text: null });
    }
  }

  private update(key: string, entry: Entry, next: Omit<Entry, 'turn'>): void {
    const isNews = next.status !== entry.status || next.text !== entry.text;
    Object.assign(entry, next);
    // A first answer that comes at once goes only to the asker, who may be rendering.
    if (isNews && this.entries.has(key)) {
      this.listeners.forEach((listener) => listener());
    }
  }
}
