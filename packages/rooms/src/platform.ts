// Browsers and Node both have these, but for `document`, and this package takes the types of neither.
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };
declare const performance: { now(): number };
declare const URL: new (url: string) => { origin: string; pathname: string; protocol: string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const document: { hidden: boolean } | undefined;
declare function setTimeout(callback: () => void, delay: number): unknown;
declare function clearTimeout(timeout: unknown): void;

export const now = (): number => performance.now();

export const isPageHidden = (): boolean => typeof document === 'object' && document.hidden;

export function after(delay: number, callback: () => void): () => void {
  const timeout = setTimeout(callback, delay);
  return () => clearTimeout(timeout);
}

/** Plain HTTP has `getRandomValues`, though not `randomUUID`. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/** The socket of a server at that address, which may have a base path. `null` if it is no address. */
export function endpointOf(url: string): { origin: string; path: string } | null {
  try {
    const { origin, pathname, protocol } = new URL(url);
    return /^(http|ws)s?:$/.test(protocol)
      ? { origin, path: `${pathname.replace(/\/$/, '')}/socket.io/` }
      : null;
  } catch {
    return null;
  }
}
