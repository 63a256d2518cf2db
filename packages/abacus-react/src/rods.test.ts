import { expect, test } from 'vitest';
import { geometryOf } from './geometry.ts';
import { BEADS, digitsOf, isCounted, push } from './rods.ts';
import { BEAD_SHAPES } from './settings.tsx';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

test.each(DIGITS)('the counted beads of %i add up to it, and a push flips the bead', (digit) => {
  const worth = BEADS.filter((bead) => isCounted(digit, bead)).map((bead) =>
    bead === 'five' ? 5 : 1,
  );
  expect(worth.reduce((a, b) => a + b, 0)).toBe(digit);
  for (const bead of BEADS) {
    expect(isCounted(push(digit, bead), bead)).toBe(!isCounted(digit, bead));
  }
});

test.each(BEAD_SHAPES)('%s beads never overlap or leave the frame', (shape) => {
  const { beadY, beadHeight, height } = geometryOf(shape, 1);
  for (const digit of DIGITS) {
    const places = [
      -beadHeight / 2,
      ...BEADS.map((bead) => beadY(digit, bead)),
      height + beadHeight / 2,
    ];
    const gaps = places.slice(1).map((y, at) => y - places[at]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(beadHeight);
  }
});

test('rods are padded to a fixed number, and added rather than a digit lost', () => {
  expect([digitsOf(0, 'auto'), digitsOf(42, 3), digitsOf(1234, 2)]).toEqual([
    [0],
    [0, 4, 2],
    [1, 2, 3, 4],
  ]);
});

test.each([
  [-1, 3],
  [1.5, 3],
  [NaN, 3],
  [1e15, 3],
  [1, 0],
  [1, 16],
])('%d on %d rods is refused', (value, columns) => {
  expect(() => digitsOf(value, columns)).toThrow(/An abacus/);
});
