import { PRESETS } from '@parlour/minesweeper';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, fillingBoard, gridOf, layOut, placeOf } from './layout.ts';
import { ledDigits } from '../play/led.tsx';
import { flight, planBursts, SHOW_MS } from '../play/sparks.ts';

const phone = { width: 393, height: 615 };
const sideways = { width: 690, height: 343 };
const desktop = { width: 1440, height: 856 };
const side = fc.integer({ min: 5, max: 100 });

test.each([
  ['standard', phone, { turned: false, pans: false, cell: 28 }],
  ['intermediate', phone, { turned: false, pans: false, cell: 24 }],
  ['expert', phone, { turned: true, pans: true }],
  ['standard', sideways, { turned: true, pans: false, frame: 'sideways' }],
  ['expert', desktop, { turned: false, pans: false, cell: 36 }],
  ['beginner', desktop, { cell: 55 }],
])('%s in %o', (preset, space, expected) => {
  expect(layOut(PRESETS[preset], space)).toMatchObject(expected);
});

test('a turned board shows each cell once, and its top left corner at the top right', () => {
  fc.assert(
    fc.property(side, side, fc.boolean(), fc.nat(), (width, height, turned, any) => {
      const grid = gridOf({ width, height }, turned);
      const cell = any % (width * height);
      expect(cellAt(grid, ...placeOf(grid, cell))).toBe(cell);
      expect(placeOf(grid, 0)).toEqual([0, turned ? height - 1 : 0]);
    }),
  );
});

test('the board that fills a screen never pans', () => {
  const length = fc.integer({ min: 320, max: 2600 });
  fc.assert(
    fc.property(length, length, (width, height) => {
      expect(layOut(fillingBoard({ width, height }), { width, height }).pans).toBe(false);
    }),
  );
});

test('a counter has three places', () => {
  expect([0, 42, 1200, -3, -140].map(ledDigits)).toEqual(['000', '042', '999', '-03', '-99']);
});

test('a spark flies as it would frame by frame at 60 Hz', () => {
  let [height, speed] = [0, -3];
  for (let frame = 0; frame < 90; frame += 1) {
    height += speed;
    speed = speed * 0.985 + 0.06;
  }
  const { reach, drop } = flight(1500);
  expect(-3 * reach + drop).toBeCloseTo(height, 6);
});

test.each([
  [0, 80],
  [0.9999, 120],
])('the show is 17 bursts in 9 s', (chance, sparks) => {
  expect(planBursts(() => chance).map((burst) => burst.sparks.length)).toEqual(
    Array(17).fill(sparks),
  );
  expect(SHOW_MS).toBe(9000);
});
