import { FAILURES_TO_TELL, isPromise, retryDelay, type GameStorage } from './game-storage.ts';

/** Sends writes one at a time, in order, each until it lands. A key's newest text replaces one that waits. */
export class WriteQueue {
  /** What has not landed yet, oldest first. */
  readonly waiting = new Map<string, string>();
  readonly listeners = new Set<() => void>();
  private failures = 0;

  constructor(private readonly storage: GameStorage) {}

  get isFailing(): boolean {
    return this.failures >= FAILURES_TO_TELL;
  }

  /** Throws if the storage does so at once, as a full `localStorage` would. */
  write(key: string, text: string): void {
    if (this.waiting.size > 0) {
      this.waiting.delete(key);
      this.waiting.set(key, text);
      return;
    }
    const sent = this.storage.setItem(key, text);
    if (isPromise(sent)) {
      this.waiting.set(key, text);
      void this.drain(sent);
    }
  }

  private async drain(first: PromiseLike<unknown>): Promise<void> {
    for (let sent: unknown = first; this.waiting.size > 0; sent = null) {
      const [key, text] = this.waiting.entries().next().value as [string, string];
      try {
        await (sent ?? this.storage.setItem(key, text));
      } catch {
        this.setFailures(this.failures + 1);
        await new Promise((resolve) => setTimeout(resolve, retryDelay(this.failures)));
        continue;
      }
      this.setFailures(0);
      if (this.waiting.get(key) === text) {
        this.waiting.delete(key);
      }
    }
  }

  private setFailures(failures: number): void {
    const wasFailing = this.isFailing;
    this.failures = failures;
    if (this.isFailing !== wasFailing) {
      this.listeners.forEach((listener) => listener());
    }
  }
}

const queues = new WeakMap<GameStorage, WriteQueue>();

/** A queue outlives its game, so the last moves land, and a game that mounts again finds them. */
export function queueOf(storage: GameStorage): WriteQueue {
  const queue = queues.get(storage) ?? new WriteQueue(storage);
  queues.set(storage, queue);
  return queue;
}
