import { memoryPairs, type OwnPair } from '@parlour/memory-pairs';
import { createContext } from 'react';

export interface Deck {
  title?: string;
  cards: OwnPair[];
}

/** The deck in the site's own `config`, as against one from a link, a room or a save. */
export const GivenDeck = createContext<Deck | null>(null);

export function deckIn(config: unknown): Deck | null {
  const parsed = memoryPairs.parseConfig(config);
  const { title, cards } = parsed.ok ? parsed.value : { title: undefined, cards: undefined };
  return cards ? { title, cards } : null;
}
