// Everyone must get the same path from a seed, for good: `fixtures/daily-runs-v1.json` pins it.
import { deal, seededRandom } from '@parlour/core';
import type { MagicElement } from '../elements.ts';
import type { Enemy } from '../enemy.ts';
import type { Path } from '../view.ts';
import { buildsFor, type Role } from './builds.ts';
import { bestRoute } from './par.ts';

export const LANES = 3;

/** The roles in each stage, which are shuffled across its lanes. */
const STAGES: Role[][] = [
  ['trifle', 'lure', 'toll'],
  ['trifle', 'lure', 'toll'],
  ['prize', 'trifle', 'toll'],
  ['prize', 'lure', 'toll'],
  ['lure', 'toll', 'toll'],
];

/** By an enemy's first element. */
const NAMES: Record<MagicElement, string> = {
  Water: 'Ondrel Maris Selka Brume Tethra Lagune',
  Trees: 'Alderic Bramm Sylvex Rowena Thornik Mossa',
  Earth: 'Grauk Basalto Petrix Dolmar Tuffa Karst',
  Sun: 'Helior Solvei Aurelix Zenita Lumar Merid',
  Wind: 'Sirrok Aeris Boreal Vayra Mistrel Galen',
  Fire: 'Cindra Ignar Embrix Skoria Fumar Kalder',
  Lightning: 'Voltan Fulgra Tonar Arkis Levina Elmor',
  Lifeforce: 'Vitalis Florin Anima Sprill Verna Nektar',
  Darkness: 'Umbrel Noktis Vespra Tenebro Murka Skotos',
  Undead: 'Ossian Mortis Kadav Lemura Sarko Tumbrel',
};

type Random = () => number;

const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() * items.length)] as Item;

/** Each lane leads straight on, and between two neighbours one way may cross over. */
function dealWays(random: Random): number[][] {
  const crossings = Array.from({ length: LANES - 1 }, () => pick([-1, -1, 0, 1, 1], random));
  return Array.from({ length: LANES }, (_, lane) => [
    ...(crossings[lane - 1] === -1 ? [lane - 1] : []),
    lane,
    ...(crossings[lane] === 1 ? [lane + 1] : []),
  ]);
}

function dealAny(random: Random): Path {
  const taken = new Set<string>();
  function dealEnemy(role: Role): Enemy {
    const build = pick(buildsFor(role), random);
    const magicType = deal(build.magicType, random);
    const lists = [...magicType.map((type) => NAMES[type]), ...Object.values(NAMES)];
    const unused = lists.map((list) => list.split(' ').filter((name) => !taken.has(name)));
    const name = pick(unused.find((names) => names.length > 0) ?? [], random);
    taken.add(name);
    return { ...build, name, magicType };
  }
  const stages = deal(STAGES, random).map((roles, stage) => {
    const ways = stage < STAGES.length - 1 ? dealWays(random) : [];
    return deal(roles, random).map((role, lane) => ({
      enemy: dealEnemy(role),
      next: ways[lane] ?? [0],
    }));
  });
  return [...stages, [{ enemy: dealEnemy('guardian'), next: [] }]];
}

/** A seed's path, with its par. One that the search cannot win is dealt again. */
export function dealPath(seed: string): { path: Path; par: number } {
  const random = seededRandom(`magic-combat-run:${seed}`);
  for (;;) {
    const path = dealAny(random);
    const par = bestRoute(path)?.at(-1)?.energy;
    if (par) {
      return { path, par };
    }
  }
}
