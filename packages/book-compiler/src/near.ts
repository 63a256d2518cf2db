import { distance } from 'fastest-levenshtein';

const sorted = (word: string): string => [...word].sort().join('');

/** Whether a word is probably a slip of the fingers for another. */
export function isNear(typed: string, meant: string): boolean {
  const word = typed.trim().toLowerCase();
  return distance(word, meant) <= (meant.length > 6 ? 2 : 1) || sorted(word) === sorted(meant);
}
