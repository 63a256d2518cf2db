import { expect, test } from 'vitest';
import { start, TEST_POSITION } from '../fixtures/games.js';
import { lengthOf, LENGTHS, levelBeaten } from '../index.ts';

const AGAINST_3 = [{ computer: null }, { computer: 3 }];
const won = (config, winner = 'white') => ({ ...start(config), ending: { winner } });

test.each([
  [{}, 'full'],
  [{ points: 0 }, 'full'],
  [{ points: 20 }, 'ten-minutes'],
  [{ points: 14 }, undefined],
  [{ position: TEST_POSITION }, undefined],
  [{ rules: 'classical', bodies: 2 }, 'ten-minutes'],
  [{ rules: 'classical', bodies: 1 }, undefined],
  [{ rules: 'classical', common: 'goods' }, 'full'],
  [{ rules: 'classical', common: 'goods', goods: 10 }, undefined],
])('a win under %j counts as %s', (config, length) => {
  expect(levelBeaten(won(config), AGAINST_3)?.length).toBe(length);
});

test('only a person’s win over the computer counts, on either side', () => {
  const beaten = { rules: 'modern', level: 3, length: 'full' };
  expect(levelBeaten(won({ white: 1 }, 'black'), AGAINST_3)).toEqual(beaten);
  expect(levelBeaten(won({}, 'black'), AGAINST_3)).toBeNull();
  expect(levelBeaten(won({}, null), AGAINST_3)).toBeNull();
  expect(levelBeaten(won({}), [{ computer: null }, { computer: null }])).toBeNull();
  expect(levelBeaten(won({}), [{ computer: 5 }, { computer: 3 }])).toBeNull();
});

test.each(['modern', 'classical'])('the %s defaults are a full game', (rules) => {
  expect(lengthOf(start({ rules }).config)).toBe('full');
  expect(lengthOf(start({ rules, ...LENGTHS['ten-minutes'] }).config)).toBe('ten-minutes');
  expect(lengthOf(start({ rules, points: 7, bodies: 7 }).config)).toBeUndefined();
});
