import { expect, test } from 'vitest';
import { BESTIARY, canBeBeaten, magicCombat, rankOf } from './index.ts';

test('all six opponents can be beaten', () => {
  expect(BESTIARY.map(({ enemy }) => canBeBeaten(enemy))).toEqual(Array(6).fill(true));
});

test('an opponent is known again after a save, and a namesake is not', () => {
  const { enemy } = magicCombat.parseConfig(
    JSON.parse(JSON.stringify({ enemy: BESTIARY[3].enemy })),
  ).value;
  expect([rankOf(enemy), rankOf({ ...enemy, lives: 1 })]).toEqual([3, -1]);
});
