import { deal, seededRandom, type Agent } from '@parlour/core';
import { isMatch } from './deck.ts';
import type { MemoryPairsMove } from './state.ts';
import type { Sighting } from './view.ts';

/** How many of the latest flips a short, a middling and a perfect memory hold. */
const MEMORY_SPANS = [3, 7, Infinity];

function chooseCard(
  sightings: Sighting[],
  span: number,
  random: () => number,
): Sighting | undefined {
  const cards = deal(sightings, random);
  const recalled = cards.filter(({ memory }) => memory && memory.flipsAgo < span);
  const unknown = cards.filter((card) => !recalled.includes(card));
  const partnerOf = (a: Sighting): Sighting | undefined =>
    recalled.find((b) => b !== a && a.memory && b.memory && isMatch(a.memory.card, b.memory.card));
  const open = cards.find(({ isOpen }) => isOpen);
  if (open) {
    return (
      partnerOf(open) ??
      unknown.find(({ kind }) => kind === 'complement' || kind === 'own' || kind !== open.kind)
    );
  }
  // The older half of a known pair goes first, before this very flip pushes it out of memory.
  const age = ({ memory }: Sighting): number => memory?.flipsAgo ?? 0;
  return recalled.filter(partnerOf).sort((a, b) => age(b) - age(a))[0] ?? unknown[0];
}

/** The computer players: level 1 has a short memory, 2 a middling one and 3 a perfect one. */
export const memoryPairsBot: Agent<MemoryPairsMove, Sighting[]> = {
  levels: MEMORY_SPANS.length,
  pauseMs: 1000,
  choose({ seen, level, seed }) {
    const card = chooseCard(seen, MEMORY_SPANS[level - 1] ?? Infinity, seededRandom(seed));
    if (!card) {
      throw new Error('Memory Pairs: the computer was asked to move with no card to flip.');
    }
    return { type: 'flip', card: card.place };
  },
};
