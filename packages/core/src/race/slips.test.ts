import { expect, test } from 'vitest';
import { nameSlip } from './slips.ts';

test.each([
  [7, 2, 'five-missed'],
  [5, 0, 'five-missed'],
  [67, 12, 'five-missed'],
  [2, 7, 'five-added'],
  [7, 3, 'five-as-one'],
  [5, 1, 'five-as-one'],
  [38, 37, 'one-off'],
  [27, 72, 'rods-swapped'],
  [61, 16, 'rods-swapped'],
  [123, 321, 'rods-swapped'],
  [30, 3, 'wrong-rod'],
  [205, 25, 'wrong-rod'],
  [4, 5, null],
  [23, 34, null],
  [23, 91, null],
  [7, 7, null],
  [7, NaN, null],
])('%i taken for %i is %s', (wanted, given, slip) => {
  expect(nameSlip(wanted, given)).toBe(slip);
});
