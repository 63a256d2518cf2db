/** What a host needs from the world. Core reads no global clock, so tests can own time. */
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

/** The platform's `AbortSignal`, in a program that has the types of the DOM or of Node. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer Own } }
  ? Own
  : { readonly aborted: boolean };
