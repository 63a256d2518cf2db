import { ok, refuse, type Result, type Score } from '@parlour/core';
import { beginFight, playFight, type Fight, type MagicCombatMove } from '../fight.ts';
import { FRESH_ENERGY } from '../matchup.ts';
import type { Encounter, MagicCombatView, Run } from '../view.ts';
import { lanesAfter } from './par.ts';
import { dealPath } from './path.ts';

/** The seed of a day's run, for a day written as `YYYY-MM-DD`. */
export const dailyRun = (day: string): string => `daily-${day}`;

/** The day whose run has this seed, or `null`. */
export const dayOfRun = (seed: string): string | null => {
  const day = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  return day && !Number.isNaN(Date.parse(day)) ? day : null;
};

export const seedFrom = (random: () => number): string =>
  Math.floor(random() * 36 ** 8).toString(36);

export function beginRun(seed: string): MagicCombatView {
  const { path, par } = dealPath(seed);
  const { enemy } = path[0]?.[0] as Encounter;
  return {
    ...beginFight(enemy, FRESH_ENERGY),
    run: { seed, path, par, route: [], lane: null, result: null },
  };
}

/** The lanes whose enemy may be attacked now. */
export function openLanes({ path, route, lane, result }: Run): number[] {
  if (result) {
    return [];
  }
  return lane === null ? lanesAfter(path, route) : [lane];
}

/** The fight that an attack in this lane would belong to, or `null` if the lane is not open. */
export function fightAt(view: MagicCombatView, lane: number): MagicCombatView | null {
  const { run, energy, moves } = view;
  const enemy = run?.path[run.route.length]?.[lane]?.enemy;
  if (!enemy || !openLanes(run).includes(lane)) {
    return null;
  }
  return run.lane === null ? { ...beginFight(enemy, energy), moves, run } : view;
}

function afterMove(run: Run, lane: number, { result, energy, last }: Fight): Run {
  if (result === 'victory') {
    const route = [...run.route, { lane, energy }];
    return { ...run, route, lane: null, result: route.length === run.path.length ? result : null };
  }
  // Fleeing leads back to the fork.
  return { ...run, lane: last?.type === 'flee' && !result ? null : lane, result };
}

export function playRun(
  view: MagicCombatView,
  run: Run,
  move: MagicCombatMove,
): Result<MagicCombatView> {
  if (move.type === 'flee' && run.lane === null) {
    return refuse('not-fighting');
  }
  const open = openLanes(run);
  const named = move.type === 'attack' ? move.lane : undefined;
  const lane = named ?? (open.length === 1 ? open[0] : undefined);
  const fight = lane === undefined ? null : fightAt(view, lane);
  if (lane === undefined || !fight) {
    return refuse('lane-closed');
  }
  const played = playFight(fight, move);
  return played.ok ? ok({ ...played.value, run: afterMove(run, lane, played.value) }) : played;
}

/** A point for each fight won, and after the last for each energy left. */
export const runScore = ({ path, par, route, result }: Run, energy: number): Score => ({
  points: route.length + (result === 'victory' ? energy : 0),
  outOf: path.length + par,
});
