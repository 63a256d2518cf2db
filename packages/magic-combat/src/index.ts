export { BESTIARY, rankOf } from './bestiary.ts';
export type { Opponent } from './bestiary.ts';
export type { MagicCombatConfig } from './config.ts';
export { COUNTERS, ELEMENTS, SPELLS, STRENGTHS } from './elements.ts';
export type { MagicElement, Spell, Strength } from './elements.ts';
export { parseEnemy } from './enemy.ts';
export type { Enemy, EnemyFault, EnemyInput } from './enemy.ts';
export type { Blow, MagicCombatMove, MagicCombatView } from './fight.ts';
export {
  FRESH_START,
  isOutOfStep,
  journeySchema,
  meetEnemy,
  nextFight,
  recordFight,
} from './journey.ts';
export type { Journey } from './journey.ts';
export { magicCombat } from './magic-combat.ts';
export { canBeBeaten, matchupOf } from './matchup.ts';
export type { Matchup, Scores } from './matchup.ts';
