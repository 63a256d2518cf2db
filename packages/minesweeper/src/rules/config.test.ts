import { expect, test } from 'vitest';
import { minesweeper, PRESETS } from '../index.ts';

const small = { width: 5, height: 5 };

test('the default board is 11 by 18 with 30 mines', () => {
  expect(minesweeper.parseConfig({}).value).toStrictEqual({
    width: 11,
    height: 18,
    mines: 30,
    noGuess: false,
  });
});

test.each([
  ...Object.values(PRESETS),
  { ...small, mines: 16, noGuess: true },
  { width: 100, height: 100, mines: 9991 },
  { ...small, layout: [...Array(24).keys()], start: 24 },
])('accepts %j, and its own result', (config) => {
  const parsed = minesweeper.parseConfig(config);
  expect(parsed.value).toMatchObject(config);
  expect(minesweeper.parseConfig(parsed.value)).toEqual(parsed);
});

test.each([
  [{ width: 4 }, 'bad-width'],
  [{ width: '9' }, 'bad-width'],
  [{ height: 101 }, 'bad-height'],
  [{ mines: 0 }, 'bad-mines'],
  [{ mines: 2.5 }, 'bad-mines'],
  [{ ...small, mines: 17 }, 'too-many-mines'],
  [{ mines: 1e9 }, 'too-many-mines'],
  [{ origin: 'daily' }, 'layout-missing'],
  [{ noGuess: 'yes' }, 'bad-no-guess'],
  [{ start: 3 }, 'layout-missing'],
  [{ ...small, layout: [] }, 'bad-layout'],
  [{ ...small, layout: [1, 1] }, 'bad-layout'],
  [{ ...small, layout: [25] }, 'bad-layout'],
  [{ ...small, layout: [-1] }, 'bad-layout'],
  [{ ...small, layout: [...Array(25).keys()] }, 'bad-layout'],
  [{ ...small, layout: [1], mines: 2 }, 'layout-mismatch'],
  [{ ...small, layout: [1], start: 1 }, 'bad-start'],
  [{ ...small, layout: [1], start: 25 }, 'bad-start'],
  [{ bombs: 3 }, 'unknown-setting'],
])('refuses %j', (config, reason) => {
  expect(minesweeper.parseConfig(config)).toEqual({ ok: false, reason });
});
