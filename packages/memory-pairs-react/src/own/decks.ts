import { PAIRS, type MemoryPairsConfig } from '@parlour/memory-pairs';
import { useStoredForGame } from '@parlour/react';
import { useContext, useState } from 'react';
import * as v from 'valibot';
import { deckIn, GivenDeck, type Deck } from './given-deck.ts';

export const MOST_DECKS = 50;

const decksSchema = v.array(v.custom<Deck>((deck) => deckIn(deck) !== null));
const NO_DECKS: Deck[] = [];

export const isSameDeck = (one: Deck, other: Deck): boolean =>
  one.title === other.title && JSON.stringify(one.cards) === JSON.stringify(other.cards);

/** The settings with that deck, and as many of its pairs as were wanted. */
export function withDeck(config: MemoryPairsConfig, { title, cards }: Deck): MemoryPairsConfig {
  // A size that only a small deck had forced is not carried over to a larger one.
  const wanted =
    config.pairs === config.cards?.length ? Math.max(config.pairs, PAIRS.usual) : config.pairs;
  return { ...config, deck: 'own', title, cards, pairs: Math.min(wanted, cards.length) };
}

export interface Decks {
  /** On this device. */
  kept: Deck[];
  /** The kept ones, after those of the site, a link or a room. */
  all: Deck[];
  /** Puts a deck in another's place, or adds or removes one. False if the device would not store that. */
  replace(old: Deck | null, next: Deck | null): boolean;
}

export function useDecks(current: Deck | null): Decks {
  const [kept, store] = useStoredForGame('decks', decksSchema, NO_DECKS);
  const given = useContext(GivenDeck);
  // Stays on offer while the player looks at other decks.
  const [arrived, setArrived] = useState(current);
  const all = [given, arrived, current, ...kept].filter((deck) => deck !== null);
  return {
    kept,
    all: all.filter((deck, at) => !all.slice(at + 1).some((later) => isSameDeck(deck, later))),
    replace(old, next) {
      if (old && arrived && isSameDeck(old, arrived)) {
        setArrived(null);
      }
      const others = kept.filter((deck) => !old || !isSameDeck(deck, old));
      return store(next ? [next, ...others] : others);
    },
  };
}
