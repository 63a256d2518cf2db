import { ok, refuse, type Result } from '@parlour/core';
import type { Spell, Strength } from './elements.ts';
import type { Enemy } from './enemy.ts';
import { scoresOf, type Scores } from './matchup.ts';

export interface Attack {
  type: 'attack';
  element: Spell;
  strength: Strength;
  /** In a run, which of the stage's enemies is attacked. The first blow commits the player to it. */
  lane?: number;
}

export type MagicCombatMove = Attack | { type: 'flee' };

/** What an attack did. */
export interface Blow {
  type: 'attack';
  element: Spell;
  strength: Strength;
  scores: Scores;
  verdict: 'hit' | 'draw' | 'loss';
  /** Energy paid for a Heavy attack. */
  cost: number;
  /** Energy lost by falling short. */
  loss: number;
  /** Energy won by a Victory. */
  reward: number;
}

export interface Fight {
  enemy: Enemy;
  energy: number;
  /** The lives that the enemy has left. */
  lives: number;
  spent: Spell[];
  hasPaid: boolean;
  /** Moves made so far. */
  moves: number;
  last: Blow | { type: 'flee'; cost: number } | null;
  result: 'victory' | 'defeat' | null;
}

export const beginFight = (enemy: Enemy, energy: number): Fight => ({
  enemy,
  energy,
  lives: enemy.lives,
  spent: [],
  hasPaid: false,
  moves: 0,
  last: null,
  result: null,
});

/** The energy that a Victory pays. */
export const rewardOf = ({ powerBonus }: Pick<Enemy, 'powerBonus'>): number => 1 + 2 * powerBonus;

export function attack(fight: Fight, element: Spell, strength: Strength): Fight {
  const cost = strength === 'Heavy' ? 1 : 0;
  const left = fight.energy - cost;
  const scores = scoresOf(fight.enemy, element, strength);
  const lead = scores.player.total - scores.enemy.total;
  const lives = lead > 0 ? fight.lives - 1 : fight.lives;
  const loss = Math.min(Math.max(-lead, 0), 2, left);
  // An enemy with negative power takes energy as it falls, but never more than there is.
  const isPaying = lives === 0 && !fight.hasPaid;
  const reward = isPaying ? Math.max(rewardOf(fight.enemy), 0 - left) : 0;
  const energy = Math.min(left - loss + reward, Number.MAX_SAFE_INTEGER);
  const ifNoHit = lead === 0 ? 'draw' : 'loss';
  const verdict = lead > 0 ? 'hit' : ifNoHit;
  const ifAlive = energy === 0 ? 'defeat' : null;
  return {
    ...fight,
    energy,
    lives,
    spent: strength === 'Light' ? fight.spent : [...fight.spent, element],
    moves: fight.moves + 1,
    last: { type: 'attack', element, strength, scores, verdict, cost, loss, reward },
    result: lives === 0 ? 'victory' : ifAlive,
  };
}

function flee(fight: Fight): Fight {
  const energy = fight.energy - 1;
  return {
    ...fight,
    energy,
    lives: fight.enemy.lives,
    spent: [],
    moves: fight.moves + 1,
    last: { type: 'flee', cost: 1 },
    result: energy === 0 ? 'defeat' : null,
  };
}

export function playFight(fight: Fight, move: MagicCombatMove): Result<Fight> {
  if (move.type === 'flee') {
    return ok(flee(fight));
  }
  return fight.spent.includes(move.element)
    ? refuse('element-spent')
    : ok(attack(fight, move.element, move.strength));
}
