/** What a host needs from the world. Core reaches for no global, so tests can own all of it. */
export interface Clock {
  /** Milliseconds from any fixed moment. */
  now(): number;
  /** Calls back once after a delay, and returns a function that cancels the call. */
  after(delay: number, callback: () => void): () => void;
}

/** Gives a fresh, unguessable 128-bit seed. */
export type Entropy = () => string;

/** The part of `localStorage` that saves use. Either method may throw. */
export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}
