import { fingerprint, type Seat } from '@parlour/core';
import { largestNumber, type MemoryPairsConfig } from './config.ts';
import type { MemoryPairsView, Score } from './view.ts';

export interface PairsResult {
  /** Everyone's together. */
  moves: number;
  /** From the first flip to the last. */
  ms: number;
}

/** The seats from the most pairs down. Equals keep their order of play. */
export const ranking = ({ scores }: MemoryPairsView): { seat: Seat; score: Score }[] =>
  scores.map((score, seat) => ({ seat, score })).sort((a, b) => b.score.pairs - a.score.pairs);

/** What a game took, or `null` until it is over. */
export const resultOf = ({ scores, startedAt, endedAt }: MemoryPairsView): PairsResult | null =>
  endedAt === null
    ? null
    : { moves: scores.reduce((sum, { moves }) => sum + moves, 0), ms: endedAt - (startedAt ?? 0) };

/** Fewer moves are better, and then less time. A tie is not. */
export const isBetter = (result: PairsResult, best: PairsResult | undefined): boolean =>
  !best || (result.moves - best.moves || result.ms - best.ms) < 0;

/** Names the cards that a game is dealt from. Only games with the same name compare. */
export const deckName = (config: MemoryPairsConfig): string =>
  [
    config.deck,
    config.pairs,
    config.cards
      ? fingerprint(JSON.stringify(config.cards))
      : config.deck === 'abacus-numeral'
        ? largestNumber(config)
        : config.friends,
  ].join(' ');
