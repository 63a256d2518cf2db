import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  around,
  everyLayout,
  lattice,
  positionOf,
  positions,
  shownAt,
} from '../fixtures/positions.js';
import { bestMove, mineProbabilities } from '../solver.ts';

describe('mineProbabilities', () => {
  test('agrees with brute force, and on which positions are impossible', () => {
    fc.assert(
      fc.property(positions(14), fc.constantFrom(0, 0, 0, 1, -1, 3), (real, error) => {
        const position = { ...real, mines: Math.max(0, real.mines + error) };
        const layouts = everyLayout(position);
        const result = mineProbabilities(position);
        if (layouts.length === 0) {
          expect(result).toEqual({ ok: false, reason: 'position-impossible' });
          return;
        }
        position.cells.forEach((_, cell) => {
          const chance = layouts.filter((layout) => layout.has(cell)).length / layouts.length;
          expect(result.value[cell]).toEqual(
            chance % 1 === 0 ? chance : expect.closeTo(chance, 12),
          );
        });
      }),
      { numRuns: 400 },
    );
  });

  test('weighs the frontier by the rest of the board', () => {
    // One mine between the numbers leaves three places for the other; one at each end leaves none.
    const { value } = mineProbabilities(positionOf(2, '#1#1####'));
    [1 / 4, 0, 3 / 4, 0, 1 / 4, 1 / 4, 1 / 4, 1 / 4].forEach((chance, cell) =>
      expect(value[cell]).toBeCloseTo(chance, 12),
    );
  });

  test('stays in range on the largest board, with a long frontier', () => {
    const size = { width: 100, height: 100 };
    const all = [...Array(10_000).keys()];
    const isClue = (cell) => Math.floor(cell / 100) % 5 === 2;
    const layout = new Set(all.filter((cell) => !isClue(cell) && (cell * cell) % 13 < 4));
    const cells = all.map((cell) => (isClue(cell) ? shownAt(size, layout, cell) : null));
    const { value } = mineProbabilities({ ...size, mines: layout.size, cells });
    const sum = (some) => some.reduce((total, cell) => total + value[cell], 0);
    expect(sum(all)).toBeCloseTo(layout.size, 6);
    all
      .filter(isClue)
      .forEach((cell) => expect(sum(around(size, cell))).toBeCloseTo(cells[cell], 9));
  });

  test.each([
    ['position-impossible', positionOf(1, '12#')],
    ['position-impossible', positionOf(4, '###')],
    ['position-too-hard', lattice(61, 61)],
    ['bad-cells', { ...positionOf(1, '###'), cells: [null, 9, null] }],
    ['bad-cells', { ...positionOf(1, '###'), cells: Array(3) }],
    ['bad-cells', { ...positionOf(1, '###'), width: 2 }],
    ['bad-height', { ...positionOf(1, '###'), height: 101 }],
    ['bad-mines', positionOf(0.5, '###')],
    ['bad-width', null],
  ])('refuses with %s', (reason, position) => {
    expect(mineProbabilities(position)).toEqual({ ok: false, reason });
  });
});

describe('bestMove', () => {
  /** How many layouts perfect play wins, by trying everything. */
  function winsAfter(position, layouts, cell) {
    const groups = [];
    layouts
      .filter((layout) => !layout.has(cell))
      .forEach((layout) => (groups[shownAt(position, layout, cell)] ??= []).push(layout));
    return groups.reduce(
      (sum, group, shown) =>
        sum + mostWins({ ...position, cells: position.cells.with(cell, shown) }, group),
      0,
    );
  }
  function mostWins(position, layouts) {
    const covered = [...position.cells.keys()].filter((cell) => position.cells[cell] === null);
    return layouts.length === 1
      ? 1
      : Math.max(...covered.map((cell) => winsAfter(position, layouts, cell)));
  }

  test('takes a safe cell if there is one, and plays a small endgame perfectly', () => {
    const inPlay = ({ cells, mines }) => cells.filter((cell) => cell === null).length > mines;
    fc.assert(
      fc.property(positions(8).filter(inPlay), (position) => {
        const layouts = everyLayout(position);
        const isSafe = (cell) =>
          position.cells[cell] === null && layouts.every((layout) => !layout.has(cell));
        const move = bestMove(position);
        expect(position.cells[move]).toBeNull();
        expect(isSafe(move)).toBe([...position.cells.keys()].some(isSafe));
        expect(winsAfter(position, layouts, move)).toBe(mostWins(position, layouts));
      }),
      { numRuns: 200 },
    );
  });

  test('opens an untouched board in a corner, where an opening is likeliest', () => {
    expect([0, 29, 450, 479]).toContain(
      bestMove({ width: 30, height: 16, mines: 99, cells: Array(480).fill(null) }),
    );
  });

  test('still answers where counting is too hard, and names what is wrong with a bad position', () => {
    const hard = lattice(61, 61);
    expect(hard.cells[bestMove(hard)]).toBeNull();
    expect(() => bestMove(positionOf(1, '12#'))).toThrow('position-impossible');
    expect(() => bestMove(positionOf(1, '01#'))).toThrow('position-cleared');
  });
});
