import { expect, test } from 'vitest';
import { isBetter, mistakesOf } from './index.ts';

const missing = (...numbers) => ({
  cards: [{ number: 11, foundBy: 0 }, ...numbers.map((number) => ({ number, foundBy: null }))],
});

test('a wrong guess stands once beside the missed number that it is near', () => {
  expect(mistakesOf(missing(27, 480, 95), [430, 72, 12, 72, 489])).toEqual({
    near: [
      { missed: 27, typed: 72, slip: 'rods-swapped' },
      { missed: 480, typed: 430, slip: 'five-missed' },
      { missed: 480, typed: 489, slip: null },
    ],
    missed: [95],
    typed: [12],
  });
});

test('two guesses that are near two numbers take one each', () => {
  expect(mistakesOf(missing(2, 8), [7, 3]).near.map(({ missed }) => missed)).toEqual([2, 8]);
});

test.each([
  [true, { right: 1, wrong: 7 }, undefined],
  [false, { right: 0, wrong: 0 }, undefined],
  [true, { right: 4, wrong: 7 }, { right: 3, wrong: 0 }],
  [true, { right: 3, wrong: 0 }, { right: 3, wrong: 1 }],
  [false, { right: 3, wrong: 1 }, { right: 3, wrong: 1 }],
])('it is %s that %j beats %j', (beats, result, best) => {
  expect(isBetter(result, best)).toBe(beats);
});
