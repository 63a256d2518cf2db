import { expect, test } from 'vitest';
import { streakOf } from './days.ts';

test.each([
  [[], 0],
  [['2027-01-01'], 1],
  [['2026-12-30', '2026-12-31'], 2],
  [['2026-12-29', '2026-12-31', '2027-01-01', '2027-01-01'], 2],
  [['2026-12-29', '2026-12-30'], 0],
])('on New Year’s Day, %j is a streak of %i', (days, streak) => {
  expect(streakOf(days, Date.parse('2027-01-01T23:59Z'))).toBe(streak);
});
