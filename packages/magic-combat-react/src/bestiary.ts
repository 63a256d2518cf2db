import { magicCombat, type Enemy, type EnemyInput } from '@parlour/magic-combat';
import { defineText } from '@parlour/react';

/** `undefined` is the rules' own default enemy. */
const OPPONENTS = {
  pyrax: undefined,
  nerissa: { name: 'Nerissa', magicType: 'Water', physicality: 'Medium', lives: 2 },
  yggra: { name: 'Yggra', magicType: ['Trees', 'Life'], physicality: 'Medium', lives: 3 },
  zephyrin: {
    name: 'Zephyrin',
    magicType: ['Storm', 'Wind'],
    physicality: 'Light',
    lives: 4,
    powerBonus: 1,
    magicConfig: { givesWeakness: [true, false], givesBonus: [true, true] },
  },
  aurox: {
    name: 'Aurox',
    magicType: ['Sun', 'Fire'],
    physicality: 'Heavy',
    lives: 2,
    powerBonus: 1,
  },
  morvane: {
    name: 'Morvane',
    magicType: ['Darkness', 'Undead', 'Wind'],
    physicality: 'Medium',
    lives: 4,
    powerBonus: 2,
    magicConfig: { givesWeakness: [true, true, true], givesBonus: [true, false, false] },
  },
} satisfies Record<string, EnemyInput | undefined>;

type OpponentId = keyof typeof OPPONENTS;

/** The opponents of a game that was given no enemy, easiest first. */
export const BESTIARY = Object.entries(OPPONENTS).flatMap(([id, enemy]) => {
  const config = magicCombat.parseConfig({ enemy });
  return config.ok ? [{ id: id as OpponentId, enemy: config.value.enemy }] : [];
});

/** An enemy's place in the bestiary, or -1. */
export const rankOf = (enemy: Enemy): number =>
  BESTIARY.findIndex((known) => JSON.stringify(known.enemy) === JSON.stringify(enemy));

export const useLore = defineText('parlour-magic-combat', {
  en: {
    pyrax:
      'A kiln that was left burning for a hundred years, until it stood up. It dreads rain, and a stiff breeze hardly less.',
    nerissa:
      'She keeps the drowned bells of the lake. Only a storm troubles her, and she gives a storm as good as she gets.',
    yggra:
      'The oldest oak of the wood, out for a walk. She has outlived every axe, but never made her peace with fire.',
    zephyrin:
      'A scrap of thunder that slipped away from its cloud. Small blows, well grounded, wear it down.',
    aurox: 'The bronze guardian of noon. Nothing short of your whole strength will dent it.',
    morvane:
      'A king whom nobody remembers, in a cloak of night wind. Bring four heavy blows, and waste none.',
  },
  de: {
    pyrax:
      'Ein Brennofen, der hundert Jahre glühte, bis er aufstand. Er fürchtet den Regen, und eine steife Brise kaum weniger.',
    nerissa:
      'Sie hütet die versunkenen Glocken des Sees. Nur ein Sturm setzt ihr zu, und dem zahlt sie es mit gleicher Münze heim.',
    yggra:
      'Die älteste Eiche des Waldes auf einem Spaziergang. Sie hat jede Axt überlebt, aber nie Frieden mit dem Feuer geschlossen.',
    zephyrin:
      'Ein Fetzen Donner, der seiner Wolke entwischt ist. Kleine, gut geerdete Schläge zermürben ihn.',
    aurox: 'Der bronzene Wächter des Mittags. Nur deine ganze Kraft schlägt ihm eine Delle.',
    morvane:
      'Ein König, an den sich niemand erinnert, im Mantel aus Nachtwind. Bring vier schwere Schläge mit und vergeude keinen.',
  },
});
