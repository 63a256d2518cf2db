import { COUNTERS, pointsOf, SPELLS, type MagicElement, type Strength } from './elements.ts';
import type { Enemy } from './enemy.ts';

export const FRESH_ENERGY = 5;

/** How an element fares against an enemy. */
export interface Matchup {
  kind: 'advantage' | 'threat' | 'double-edged' | 'neutral';
  /** The enemy's types that the element exploits. */
  exploits: MagicElement[];
  /** The enemy's types that counter the element. */
  counteredBy: MagicElement[];
  /** Points that the player gains. */
  weakness: number;
  /** Points that the enemy gains. */
  bonus: number;
}

/** Both sides of one comparison, with their parts. */
export interface Scores {
  player: { strength: number; weakness: number; total: number };
  enemy: { physicality: number; power: number; bonus: number; total: number };
}

const pointsFor = ({ length }: unknown[], compounds: boolean): number =>
  2 * (compounds ? length : Math.min(length, 1));

export function matchupOf({ magicType, magicConfig }: Enemy, element: MagicElement): Matchup {
  const exploits = magicType.filter(
    (type, at) => magicConfig.givesWeakness[at] && COUNTERS[element].includes(type),
  );
  const counteredBy = magicType.filter(
    (type, at) => magicConfig.givesBonus[at] && COUNTERS[type].includes(element),
  );
  const weakness = pointsFor(exploits, magicConfig.weaknessesCompound);
  const bonus = pointsFor(counteredBy, magicConfig.strengthsCompound);
  const ifThreat = weakness > 0 ? 'double-edged' : 'threat';
  const ifSafe = weakness > 0 ? 'advantage' : 'neutral';
  return { kind: bonus > 0 ? ifThreat : ifSafe, exploits, counteredBy, weakness, bonus };
}

export function scoresOf(enemy: Enemy, element: MagicElement, chosen: Strength): Scores {
  const { weakness, bonus } = matchupOf(enemy, element);
  const strength = pointsOf(chosen);
  const physicality = pointsOf(enemy.physicality);
  const power = enemy.powerBonus;
  return {
    player: { strength, weakness, total: strength + weakness },
    enemy: { physicality, power, bonus, total: physicality + power + bonus },
  };
}

/** Whether any sequence of moves wins from a fresh start. */
export function canBeBeaten(enemy: Enemy): boolean {
  const hitsAt = (strength: Strength): number =>
    SPELLS.map((spell) => scoresOf(enemy, spell, strength)).filter(
      (scores) => scores.player.total > scores.enemy.total,
    ).length;
  // A Light hit can be repeated for ever. Failing that, each element hits once: the free Medium
  // hits first, then a Heavy one for each point of energy, since the last may be spent on Victory.
  // Fleeing gives back the lives with the elements, so it never helps.
  const mostHits = Math.min(hitsAt('Heavy'), hitsAt('Medium') + FRESH_ENERGY);
  return hitsAt('Light') > 0 || mostHits >= enemy.lives;
}
