// Every enemy that a run can deal, sorted by what it does to a faultless player's energy.
import { ELEMENTS, STRENGTHS, type MagicElement } from '../elements.ts';
import type { Enemy } from '../enemy.ts';
import { rewardOf } from '../fight.ts';
import { cheapestOf, costOf, hitsOn } from './par.ts';

/**
 * A `trifle` and a `prize` can be beaten for nothing, and the prize pays well. A `lure` pays well
 * but takes as much or more. A `toll` takes more than its little pay, and the `guardian`
 * lets nobody by who has less than 4.
 */
export type Role = 'trifle' | 'prize' | 'lure' | 'toll' | 'guardian';

const POWERS = [0, 1, 2];
/** The role of an enemy that costs nothing, by its power. */
const FREE: Role[] = ['trifle', 'prize'];

/** Each set of so many elements. */
const setsOf = (size: number, from: readonly MagicElement[] = ELEMENTS): MagicElement[][] =>
  size === 0
    ? [[]]
    : from.flatMap((first, at) =>
        setsOf(size - 1, from.slice(at + 1)).map((rest) => [first, ...rest]),
      );

function roleOf(enemy: Enemy, lives: number, cost: number): Role | null {
  if (enemy.magicType.length === 3) {
    return cost >= 4 && enemy.powerBonus > 0 ? 'guardian' : null;
  }
  if (cost === 0) {
    // With fewer lives, even the heaviest blows would pay for themselves.
    return lives > enemy.powerBonus + 1 ? (FREE[enemy.powerBonus] ?? null) : null;
  }
  if (enemy.powerBonus === 0) {
    return 'toll';
  }
  return cost >= rewardOf(enemy) ? 'lure' : null;
}

/** A warded enemy has no weakness to exploit. */
const kindsOf = (magicType: MagicElement[], isWarded: boolean): Enemy[] =>
  STRENGTHS.flatMap((physicality) =>
    POWERS.map((powerBonus) => ({
      name: '',
      magicType,
      physicality,
      description: '',
      lives: 1,
      powerBonus,
      magicConfig: {
        givesWeakness: magicType.map(() => !isWarded),
        givesBonus: magicType.map(() => true),
        weaknessesCompound: true,
        strengthsCompound: true,
      },
    })),
  );

function sortBuilds(): Record<Role, Enemy[]> {
  const sorted: Record<Role, Enemy[]> = { trifle: [], prize: [], lure: [], toll: [], guardian: [] };
  const kinds = [
    ...[1, 2, 3].flatMap((size) => setsOf(size)).flatMap((types) => kindsOf(types, false)),
    ...setsOf(1).flatMap((types) => kindsOf(types, true)),
  ];
  for (const kind of kinds) {
    const hits = hitsOn(kind);
    for (const lives of kind.magicType.length === 3 ? [4, 5] : [2, 3, 4]) {
      const attacks = cheapestOf(hits, lives);
      const role = attacks && roleOf(kind, lives, costOf(attacks));
      if (role) {
        sorted[role].push({ ...kind, lives });
      }
    }
  }
  return sorted;
}

let builds: Record<Role, Enemy[]> | undefined;

/** The nameless enemies that can play a role. They are sorted when a run first needs them. */
export const buildsFor = (role: Role): Enemy[] => (builds ??= sortBuilds())[role];
