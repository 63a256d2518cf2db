export type {
  EnemyInput,
  MagicCombatConfig,
  MagicCombatMove,
  MagicCombatView,
} from '@parlour/magic-combat';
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
export { Challenge } from './challenge/challenge.tsx';
export type { ChallengeProps } from './challenge/challenge.tsx';
export { MagicCombat } from './magic-combat.tsx';
export type { MagicCombatProps } from './magic-combat.tsx';
export { MagicCombatPlay } from './play/play.tsx';
export { MagicCombatSetup } from './setup/setup.tsx';
export type { MagicCombatPlayProps } from './play/use-fight.ts';
