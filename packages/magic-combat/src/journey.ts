import { wholeNumber } from '@parlour/core';
import * as v from 'valibot';
import { resumeEntries, type MagicCombatConfig } from './config.ts';
import type { Spell } from './elements.ts';
import type { Enemy } from './enemy.ts';
import { FRESH_ENERGY } from './matchup.ts';
import type { MagicCombatView } from './view.ts';

/** What a reader carries from fight to fight through one book. */
export interface Journey {
  energy: number;
  /** The ids of the enemies that have paid since the last fresh start. */
  beaten: string[];
  /** The fight that was left half done. */
  unfinished: { enemyId: string; lives: number; spent: Spell[] } | null;
}

export const FRESH_START: Journey = { energy: FRESH_ENERGY, beaten: [], unfinished: null };

/** Checks a stored journey. */
export const journeySchema: v.GenericSchema<unknown, Journey> = v.object({
  energy: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  beaten: v.array(v.string()),
  unfinished: v.nullable(v.object({ enemyId: v.string(), ...resumeEntries })),
});

/** Viewing an enemy's picture forgets a fight with any other. Gives the same object if none. */
export function meetEnemy(journey: Journey, enemyId: string): Journey {
  const isAnother = journey.unfinished && journey.unfinished.enemyId !== enemyId;
  return isAnother ? { ...journey, unfinished: null } : journey;
}

/** The config of the reader's next fight, or `null` at no energy, where none starts. */
export function nextFight(
  journey: Journey,
  enemyId: string,
  enemy: Enemy,
): MagicCombatConfig | null {
  const { energy, beaten, unfinished } = meetEnemy(journey, enemyId);
  if (energy === 0) {
    return null;
  }
  const config = { enemy, energy, hasPaid: beaten.includes(enemyId) };
  // A new edition of the book may have given the enemy fewer lives.
  return unfinished
    ? {
        ...config,
        resume: { lives: Math.min(unfinished.lives, enemy.lives), spent: unfinished.spent },
      }
    : config;
}

/** The journey once a fight has come to this point. */
export function recordFight(journey: Journey, enemyId: string, view: MagicCombatView): Journey {
  const { energy, lives, spent, result } = view;
  const isNewlyBeaten = result === 'victory' && !journey.beaten.includes(enemyId);
  const isUnfinished = !result && (lives < view.enemy.lives || spent.length > 0);
  return {
    energy,
    beaten: isNewlyBeaten ? [...journey.beaten, enemyId] : journey.beaten,
    unfinished: isUnfinished ? { enemyId, lives, spent } : null,
  };
}

/**
 * Whether the journey has moved on without this fight, as when another tab has fought. A `null`
 * view is the fight that could not start for lack of energy.
 */
export function isOutOfStep(
  journey: Journey,
  enemyId: string,
  view: MagicCombatView | null,
): boolean {
  const isPaidElsewhere =
    view !== null && !view.result && view.hasPaid !== journey.beaten.includes(enemyId);
  return journey.energy !== (view?.energy ?? 0) || isPaidElsewhere;
}
