import { seededRandom } from '@parlour/core';
import { applyMove, legalMoves, rithmomachia, startingView } from '@parlour/rithmomachia';
import { expect, test } from 'vitest';
import { gridOf } from './grid.ts';
import { placeSlips } from './slips.ts';

function* positionsAfterCaptures(rules) {
  const random = seededRandom(rules);
  for (let game = 0; game < 8; game += 1) {
    let view = startingView(rithmomachia.parseConfig({ rules, bodies: 24 }).value);
    while (!view.ending) {
      const moves = legalMoves(view);
      view = applyMove(view, moves[Math.floor(random() * moves.length)]).value;
      if (view.last.captures.length > 0) {
        yield view;
      }
    }
  }
}

test.each([
  ['modern', true],
  ['modern', false],
  ['classical', true],
  ['classical', false],
])(
  'in %s games, upright: %s, no slip covers a piece in a sum, or another slip',
  (rules, upright) => {
    const grid = gridOf({ upright });
    const views = [...positionsAfterCaptures(rules)];
    expect(views.length).toBeGreaterThan(20);
    for (const { board, last } of views) {
      const covered = placeSlips(grid, board, last.captures, [last.to]).flatMap(
        ({ covers }) => covers,
      );
      const involved = [
        last.to,
        ...last.captures.flatMap(({ cell, helpers }) => [cell, ...helpers]),
      ];
      expect(covered.filter((cell) => involved.includes(cell))).toEqual([]);
      expect(new Set(covered).size).toBe(covered.length);
    }
  },
);

test('between two helpers, a slip steps aside', () => {
  const captures = [{ cell: 'G4', sum: '20 + 8 = 28', helpers: ['G5', 'F3'] }];
  const [slip] = placeSlips(gridOf({}), [], captures, []);
  expect(slip.covers).toEqual(['G3', 'H3', 'I3', 'J3']);
});
