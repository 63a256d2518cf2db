export { LARGEST, largestNumber, PAIR_COUNTS, TURN_SECONDS } from './config.ts';
export type { MemoryPairsConfig } from './config.ts';
export type { CardKind, Face } from './deck.ts';
export { memoryPairs } from './memory-pairs.ts';
export { deckName, isBetter, ranking, resultOf } from './results.ts';
export type { PairsResult } from './results.ts';
export type { MemoryPairsMove, MemoryPairsState } from './state.ts';
export type { CardView, MemoryPairsView, Score } from './view.ts';
