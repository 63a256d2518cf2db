import { isMatch } from './deck.ts';
import type { DealtCard } from './state.ts';

/**
 * Whether the cards already seen were enough to do better than this miss: a pair was known,
 * counting the first card, or the second card was known not to match. `cards` is the board
 * before the second flip.
 */
export function wasAvoidable(cards: readonly DealtCard[], second: DealtCard): boolean {
  const known = cards.filter(({ seenAt, takenBy }) => seenAt !== null && takenBy === null);
  const isPairKnown = known.some((a, at) => known.slice(at + 1).some((b) => isMatch(a, b)));
  return isPairKnown || second.seenAt !== null;
}

/** The avoidable misses, for each pair in the deck, that still earn five stars, four, and so on. */
const ALLOWANCES = [0, 1 / 3, 2 / 3, 3 / 2];

export const starsFor = (avoidableMisses: number, pairs: number): number =>
  1 + ALLOWANCES.filter((share) => avoidableMisses <= Math.ceil(share * pairs)).length;
