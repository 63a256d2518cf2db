import { expect, test } from 'vitest';
import { deckName, isBetter, memoryPairs, ranking, resultOf } from './index.ts';

const scores = [
  { pairs: 1, moves: 4 },
  { pairs: 4, moves: 6 },
  { pairs: 1, moves: 3 },
];

test('seats rank by pairs, and equals keep their order', () => {
  expect(ranking({ scores }).map(({ seat }) => seat)).toEqual([1, 0, 2]);
});

test('a result counts every move, from the first flip to the last', () => {
  expect(resultOf({ scores, startedAt: 2000, endedAt: null })).toBeNull();
  expect(resultOf({ scores, startedAt: 2000, endedAt: 9500 })).toEqual({ moves: 13, ms: 7500 });
});

test.each([
  [{ moves: 9, ms: 9000 }, true],
  [{ moves: 10, ms: 4999 }, true],
  [{ moves: 10, ms: 5000 }, false],
  [{ moves: 11, ms: 1000 }, false],
])('against 10 moves in 5 s, %o is better: %s', (result, expected) => {
  expect(isBetter(result, { moves: 10, ms: 5000 })).toBe(expected);
  expect(isBetter(result, undefined)).toBe(true);
});

test.each([
  [{}, 'abacus-numeral 6 50'],
  [{ largest: 50, friends: 5, turnSeconds: 15 }, 'abacus-numeral 6 50'],
  [{ pairs: 8, largest: 20 }, 'abacus-numeral 8 20'],
  [{ deck: 'complement-pairs', largest: 20 }, 'complement-pairs 6 both'],
])('bests for %o are stored as "%s"', (config, name) => {
  expect(deckName(memoryPairs.parseConfig(config).value)).toBe(name);
});
