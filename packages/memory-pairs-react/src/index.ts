export type {
  MemoryPairsConfig,
  MemoryPairsMove,
  MemoryPairsView,
  OwnFace,
  OwnPair,
} from '@parlour/memory-pairs';
export type {
  Features,
  GameHandle,
  GameStorage,
  MatchRecord,
  MatchResult,
  Messages,
  MoveEvent,
  Outcome,
  PlayerOption,
  ResultsProps,
  Score,
  Theme,
} from '@parlour/react';
export { MemoryPairsBoard } from './board/board.tsx';
export type { MemoryPairsBoardProps } from './board/board.tsx';
export type { CardBackProps, CardFaceProps } from './board/card.tsx';
export { MemoryPairs } from './memory-pairs.tsx';
export type { MemoryPairsProps } from './memory-pairs.tsx';
export { MemoryPairsPlay } from './play/play.tsx';
export type { MemoryPairsPlayProps } from './play/session.ts';
export { MemoryPairsSetup } from './setup/setup.tsx';
