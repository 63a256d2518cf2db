export type { AbacusDrillConfig, AbacusDrillMove, AbacusDrillView } from '@parlour/abacus-drill';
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
export { AbacusDrill } from './abacus-drill.tsx';
export type { AbacusDrillProps } from './abacus-drill.tsx';
