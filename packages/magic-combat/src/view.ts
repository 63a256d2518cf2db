import type { Enemy } from './enemy.ts';
import type { Fight } from './fight.ts';

/** An enemy on the path. */
export interface Encounter {
  enemy: Enemy;
  /** The lanes of the following stage that it leads to. */
  next: number[];
}

/** The stages in order, each with its enemies by lane. The last has only the guardian. */
export type Path = Encounter[][];

/** A fight that was won: the enemy's lane, and the energy afterwards. */
export interface Step {
  lane: number;
  energy: number;
}

/** A series of fights on one store of energy. */
export interface Run {
  seed: string;
  path: Path;
  /** The most energy that any play can end with. */
  par: number;
  /** The fights won so far, one for each stage. */
  route: Step[];
  /** The enemy being fought in the next stage, or `null` while the player may still choose. */
  lane: number | null;
  result: Fight['result'];
}

/** Nothing is secret, so this is both the state and the view. In a run, the fight is the latest. */
export interface MagicCombatView extends Fight {
  run?: Run;
}

/** How the whole match has ended, if it has. */
export const resultOf = (view: MagicCombatView): Fight['result'] => (view.run ?? view).result;
