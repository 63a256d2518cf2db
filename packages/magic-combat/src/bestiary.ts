import { parseConfig } from './config.ts';
import type { Enemy, EnemyInput } from './enemy.ts';

/** `undefined` is the rules' own default enemy. */
const OPPONENTS: Record<Opponent['id'], EnemyInput | undefined> = {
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
};

export interface Opponent {
  id: 'pyrax' | 'nerissa' | 'yggra' | 'zephyrin' | 'aurox' | 'morvane';
  enemy: Enemy;
}

/** The opponents of a game that was given no enemy, easiest first. */
export const BESTIARY: readonly Opponent[] = Object.entries(OPPONENTS).flatMap(([id, enemy]) => {
  const config = parseConfig({ enemy });
  return config.ok ? [{ id: id as Opponent['id'], enemy: config.value.enemy }] : [];
});

/** An enemy's place in the bestiary, or -1. */
export const rankOf = (enemy: Enemy): number =>
  BESTIARY.findIndex((known) => JSON.stringify(known.enemy) === JSON.stringify(enemy));
