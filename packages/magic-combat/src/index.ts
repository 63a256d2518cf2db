export { BESTIARY, rankOf } from './bestiary.ts';
export type { Opponent } from './bestiary.ts';
export type { MagicCombatConfig } from './config.ts';
export { COUNTERS, ELEMENTS, SPELLS, STRENGTHS } from './elements.ts';
export type { MagicElement, Spell, Strength } from './elements.ts';
export { parseEnemy } from './enemy.ts';
export type { Enemy, EnemyFault, EnemyInput } from './enemy.ts';
export { rewardOf } from './fight.ts';
export type { Blow, MagicCombatMove } from './fight.ts';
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
export { bestRoute, leastCostOf } from './run/par.ts';
export { bestTry, starsOf, triesSchema, tryOf } from './run/tries.ts';
export type { RunTry } from './run/tries.ts';
export { dailyRun, dayOfRun, fightAt, openLanes } from './run/run.ts';
export type { Encounter, MagicCombatView, Path, Run, Step } from './view.ts';
