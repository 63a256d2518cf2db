export { MemoryPairsBoard } from './board.tsx';
export type { MemoryPairsBoardProps } from './board.tsx';
export { MemoryPairs } from './memory-pairs.tsx';
export type { MemoryPairsProps } from './memory-pairs.tsx';
export { MemoryPairsPlay } from './play.tsx';
export type { MemoryPairsPlayProps } from './session.ts';
export { MemoryPairsSetup } from './setup.tsx';
