import { wholeNumber } from '@parlour/core';
import * as v from 'valibot';
import type { MagicCombatView } from '../view.ts';

/** How a run ended. */
export interface RunTry {
  seed: string;
  /** What was left at the end, so 0 for a lost run. */
  energy: number;
  par: number;
}

const energy = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** Checks a stored list of tries. */
export const triesSchema: v.GenericSchema<unknown, RunTry[]> = v.array(
  v.object({ seed: v.string(), energy, par: energy }),
);

/** The try that a view ends, or `null` unless it is of a finished run. */
export const tryOf = ({ run, energy }: MagicCombatView): RunTry | null =>
  run?.result ? { seed: run.seed, energy, par: run.par } : null;

const NEAR_PAR = 2;

/** One star for a win, two within 2 of par, and three at par. */
export function starsOf({ energy, par }: RunTry): number {
  return [energy > 0, energy > 0 && energy >= par - NEAR_PAR, energy >= par].filter(Boolean).length;
}

/** The win that came nearest to its par. Of two as near, the richer, and then the earlier. */
export function bestTry(tries: readonly RunTry[]): RunTry | null {
  const wins = tries.filter(({ energy }) => energy > 0);
  wins.sort((a, b) => a.par - a.energy - (b.par - b.energy) || b.energy - a.energy);
  return wins[0] ?? null;
}
