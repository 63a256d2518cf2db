import { ok, parseSettings, refuse, wholeNumber, type Result } from '@parlour/core';
import * as v from 'valibot';
import { SPELLS, type Spell } from './elements.ts';
import { MOST_LIVES, parseEnemy, type Enemy, type EnemyInput } from './enemy.ts';
import { FRESH_ENERGY } from './matchup.ts';

export interface MagicCombatConfig {
  enemy: Enemy;
  energy: number;
  /** The enemy has already paid for a Victory, so another pays nothing. */
  hasPaid?: boolean;
  /** Takes up a fight that was left: the lives that the enemy still has, and the spent elements. */
  resume?: { lives: number; spent: Spell[] };
  /** Plays a run in place of one fight: a new one in each match, or always that of this seed. */
  run?: boolean | string;
}

const DEFAULT_ENEMY: EnemyInput = {
  name: 'Pyrax',
  magicType: ['Fire', 'Earth'],
  physicality: 'Heavy',
  lives: 2,
};

export const resumeEntries = {
  lives: wholeNumber(1, MOST_LIVES),
  spent: v.pipe(v.array(v.picklist(SPELLS)), v.maxLength(SPELLS.length)),
};

const LONGEST_SEED = 100;

const configSchema = v.object({
  enemy: v.optional(v.unknown(), DEFAULT_ENEMY),
  energy: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER), FRESH_ENERGY),
  hasPaid: v.optional(v.boolean()),
  resume: v.optional(v.object(resumeEntries)),
  run: v.optional(
    v.union([v.boolean(), v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_SEED))]),
  ),
});

export function parseConfig(input: unknown): Result<MagicCombatConfig> {
  const parsed = parseSettings(configSchema, input);
  if (!parsed.ok) {
    return parsed;
  }
  const { energy, hasPaid, resume, run } = parsed.value;
  const enemy = parseEnemy(parsed.value.enemy);
  if (!enemy.ok) {
    return refuse('bad-enemy');
  }
  if (resume && resume.lives > enemy.value.lives) {
    return refuse('bad-resume');
  }
  const fight = {
    enemy: enemy.value,
    energy,
    ...(hasPaid && { hasPaid }),
    ...(resume && { resume }),
  };
  if (!run) {
    return ok(fight);
  }
  // A run deals its own enemies and energy, so a fight's settings would be dropped in silence.
  const isUnset = JSON.stringify(ok(fight)) === JSON.stringify(parseConfig({}));
  return isUnset ? ok({ ...fight, run }) : refuse('bad-run');
}
