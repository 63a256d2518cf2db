import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  atDensity,
  dealtLike,
  densityOf,
  isSameGame,
  minesweeper,
  presetOf,
  PRESETS,
} from '../index.ts';

const side = fc.integer({ min: 5, max: 100 });

test('any density gives a board that can be dealt', () => {
  const density = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.record({ width: side, height: side }), density, (sides, share) => {
      expect(minesweeper.parseConfig(atDensity(sides, share)).ok).toBe(true);
    }),
  );
  expect(atDensity({ width: 5, height: 5 }, 0.99).mines).toBe(16);
  expect(atDensity({ width: 5, height: 5 }, 0.001).mines).toBe(1);
});

test.each(Object.entries(PRESETS))('%s comes back from its density', (name, size) => {
  expect(presetOf(atDensity(size, densityOf(size)))).toBe(name);
  expect(presetOf({ ...size, mines: size.mines + 1 })).toBeUndefined();
});

test('a board dealt like a given one has other mines, and no more than a deal allows', () => {
  const layout = [...Array(24).keys()];
  const given = { width: 5, height: 5, mines: 24, noGuess: true, layout, origin: 'opened' };
  expect(dealtLike(given, false)).toEqual({ width: 5, height: 5, mines: 16, noGuess: false });
  expect(isSameGame(given, { ...given, origin: 'retried' })).toBe(true);
  expect(isSameGame(given, { ...given, layout: undefined })).toBe(false);
});
