import {
  BESTIARY,
  FRESH_START,
  type MagicCombatConfig,
  type Opponent,
} from '@parlour/magic-combat';

/** The whole config of a run, or with `false` of the first fight. */
export const runConfig = (run: boolean | string): MagicCombatConfig => ({
  enemy: (BESTIARY[0] as Opponent).enemy,
  energy: FRESH_START.energy,
  ...(run && { run }),
});
