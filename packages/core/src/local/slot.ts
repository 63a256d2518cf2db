import type { TextStorage } from '../platform.ts';
import { fingerprint } from '../random.ts';
import { refuse, type Result } from '../result.ts';

/** One stored JSON value. It never throws, and never overwrites what it could not read. */
export class Slot<T> {
  /** The text last read or written here. `undefined` before the first read. */
  private known: string | null | undefined;
  private unreadable = false;

  constructor(
    private readonly storage: TextStorage,
    private readonly key: string,
    private readonly parse: (json: unknown) => Result<T>,
  ) {}

  /** The stored value, or `null` if there is none or it is what this slot last read or wrote. */
  readIfChanged(): Result<T> | null {
    let text: string | null;
    try {
      text = this.storage.getItem(this.key);
    } catch {
      return null;
    }
    if (text === this.known) {
      return null;
    }
    this.known = text;
    const result = text === null ? null : this.decode(text);
    this.unreadable = result?.ok === false;
    return result;
  }

  /** @deprecated Use `readIfChanged`. */
  readNews(): Result<T> | null {
    return this.readIfChanged();
  }

  /** Stores a value, and says whether that worked. */
  write(value: unknown): boolean {
    this.readIfChanged();
    try {
      return this.writeAfterRead(JSON.stringify(value));
    } catch {
      return false;
    }
  }

  /** `write` for JSON text, when the caller has only just read and a second read would be waste. */
  writeAfterRead(text: string): boolean {
    if (this.known === undefined) {
      return false;
    }
    try {
      if (this.unreadable && this.known !== null) {
        this.storage.setItem(`${this.key}:unread:${fingerprint(this.known)}`, this.known);
      }
      this.storage.setItem(this.key, text);
      this.known = text;
      this.unreadable = false;
      return true;
    } catch {
      return false;
    }
  }

  private decode(text: string): Result<T> {
    try {
      return this.parse(JSON.parse(text));
    } catch {
      return refuse('save-corrupt');
    }
  }
}
