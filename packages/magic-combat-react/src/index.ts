export { Challenge } from './challenge.tsx';
export type { ChallengeProps } from './challenge.tsx';
export { MagicCombat } from './magic-combat.tsx';
export type { MagicCombatProps } from './magic-combat.tsx';
export { MagicCombatPlay } from './play.tsx';
export { MagicCombatSetup } from './setup.tsx';
export type { MagicCombatPlayProps } from './use-fight.ts';
