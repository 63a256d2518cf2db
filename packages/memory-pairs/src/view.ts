import type { Seat } from '@parlour/core';
import type { MemoryPairsConfig } from './config.ts';
import type { Card, CardKind, Face } from './deck.ts';
import { starsFor } from './stars.ts';
import type { MemoryPairsState, TurnResult } from './state.ts';

export interface CardView {
  /** The back shows this much. */
  kind: CardKind;
  /** `null` while the card is face down. */
  face: Face | null;
  takenBy: Seat | null;
}

export interface Score {
  pairs: number;
  moves: number;
  /** Once the game is over: from 1 to 5, or 0 for a player who took no pair. */
  stars: number | null;
}

export interface MemoryPairsView {
  config: MemoryPairsConfig;
  cards: CardView[];
  /** The places of the cards that are face up and not taken. Two of them are a miss on show. */
  open: number[];
  turn: Seat;
  streak: number;
  /** One for each seat. */
  scores: Score[];
  last: TurnResult | null;
  turnEndsAt: number | null;
  startedAt: number | null;
  endedAt: number | null;
}

/** Everyone sees the same. */
export function view(state: MemoryPairsState): MemoryPairsView {
  const { config, open, turn, streak, last, dueAt, startedAt, endedAt } = state;
  return {
    config,
    cards: state.cards.map(({ kind, value, target, own, takenBy }, place) => ({
      kind,
      face:
        takenBy !== null || open.includes(place) ? { value, target, ...(own && { own }) } : null,
      takenBy,
    })),
    open,
    turn,
    streak,
    scores: state.tallies.map(({ pairs, moves, avoidableMisses }) => ({
      pairs,
      moves,
      stars: endedAt === null ? null : pairs > 0 ? starsFor(avoidableMisses, config.pairs) : 0,
    })),
    last,
    turnEndsAt: open.length === 2 ? null : dueAt,
    startedAt,
    endedAt,
  };
}

/** A card still in play, as someone who has watched every flip knows it. */
export interface Sighting {
  place: number;
  kind: CardKind;
  isOpen: boolean;
  /** `null` if it has never been turned up. */
  memory: { card: Card; flipsAgo: number } | null;
}

export const seen = ({ cards, open, flips }: MemoryPairsState): Sighting[] =>
  cards.flatMap(({ takenBy, seenAt, ...card }, place) => {
    const memory = seenAt === null ? null : { card, flipsAgo: flips - seenAt };
    // A miss on show will have turned back by the next flip.
    const isOpen = open.length === 1 && open[0] === place;
    return takenBy === null ? [{ place, kind: card.kind, isOpen, memory }] : [];
  });
