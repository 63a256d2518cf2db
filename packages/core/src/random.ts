import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const DRAWS_PER_HASH = 4;

/**
 * Seeded numbers from 0 up to but not including 1, starting after `drawn` earlier ones.
 * Draw n is the top 53 bits of the (n mod 4)th 64-bit word of SHA-256 of `<seed>:<n div 4>`.
 * Saved matches depend on this, so it can never change.
 */
export function seededRandom(seed: string, drawn = 0): () => number {
  let words: DataView | undefined;
  return () => {
    const word = drawn % DRAWS_PER_HASH;
    if (!words || word === 0) {
      const hash = sha256(utf8ToBytes(`${seed}:${Math.floor(drawn / DRAWS_PER_HASH)}`));
      words = new DataView(hash.buffer, hash.byteOffset);
    }
    drawn += 1;
    return (words.getUint32(word * 8) * 2 ** 21 + (words.getUint32(word * 8 + 4) >>> 11)) / 2 ** 53;
  };
}

/** Draws `count` of the items without repeats, in random order. By default it shuffles them all. */
export function deal<T>(items: readonly T[], random: () => number, count = items.length): T[] {
  const pile = [...items];
  const size = Math.min(count, pile.length);
  for (let next = 0; next < size; next += 1) {
    const chosen = next + Math.floor(random() * (pile.length - next));
    [pile[next], pile[chosen]] = [pile[chosen] as T, pile[next] as T];
  }
  return pile.slice(0, size);
}

/** A short name for a text, to notice damage and to build storage keys. */
export function fingerprint(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 8));
}
