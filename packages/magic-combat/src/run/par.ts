import { pointsOf, SPELLS, STRENGTHS } from '../elements.ts';
import type { Enemy } from '../enemy.ts';
import { attack, beginFight, type Attack } from '../fight.ts';
import { FRESH_ENERGY, scoresOf } from '../matchup.ts';
import type { Path, Step } from '../view.ts';

/** Each element's lightest attack that hits, lightest first. */
export function hitsOn(enemy: Enemy): Attack[] {
  const hits = SPELLS.flatMap((element): Attack[] => {
    const scores = scoresOf(enemy, element, 'Light');
    // Each step up in strength is worth a point.
    const strength = STRENGTHS[Math.max(scores.enemy.total - scores.player.total + 1, 0)];
    return strength ? [{ type: 'attack', element, strength }] : [];
  });
  return hits.sort((a, b) => pointsOf(a.strength) - pointsOf(b.strength));
}

/** The cheapest attacks that take so many lives, if any do. A miss or a flight never helps. */
export function cheapestOf(hits: Attack[], lives: number): Attack[] | null {
  const [lightest] = hits;
  if (lightest?.strength === 'Light') {
    return Array.from({ length: lives }, () => lightest);
  }
  return hits.length < lives ? null : hits.slice(0, lives);
}

export const costOf = (attacks: Attack[]): number =>
  attacks.filter(({ strength }) => strength === 'Heavy').length;

/** The least energy that beating an enemy costs, or `null` if no amount is enough. */
export function leastCostOf(enemy: Enemy): number | null {
  const attacks = cheapestOf(hitsOn(enemy), enemy.lives);
  return attacks && costOf(attacks);
}

/** The most energy that a player can have after beating an enemy, or 0 if they cannot. */
function energyAfter(enemy: Enemy, energy: number): number {
  const end = (cheapestOf(hitsOn(enemy), enemy.lives) ?? []).reduce(
    (fight, { element, strength }) => (fight.result ? fight : attack(fight, element, strength)),
    beginFight(enemy, energy),
  );
  return end.result === 'victory' ? end.energy : 0;
}

const energyOf = (route: Step[]): number => route.at(-1)?.energy ?? FRESH_ENERGY;

/** The lanes that lead on from a route's end. */
export function lanesAfter(path: Path, route: Step[]): number[] {
  const last = route.at(-1);
  return last
    ? (path[route.length - 1]?.[last.lane]?.next ?? [])
    : (path[0] ?? []).map((_, lane) => lane);
}

/**
 * The route that ends with the most energy, or `null` if the path cannot be won. More energy never
 * hurts, so the search keeps only the richest way to each enemy.
 */
export function bestRoute(path: Path): Step[] | null {
  const richest = (routes: Step[][]): Step[] | undefined =>
    [...routes].sort((a, b) => energyOf(b) - energyOf(a))[0];
  let routes: Step[][] = [[]];
  for (const stage of path) {
    const before = routes;
    routes = stage.flatMap(({ enemy }, lane) => {
      const from = richest(before.filter((route) => lanesAfter(path, route).includes(lane)));
      const energy = from ? energyAfter(enemy, energyOf(from)) : 0;
      return from && energy > 0 ? [[...from, { lane, energy }]] : [];
    });
  }
  return richest(routes) ?? null;
}
