import { openTestSession } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { minesweeper } from '../index.ts';
import { freeMove, hintInView, lossInView, positionOf } from '../solver.ts';

const BOARD = { width: 7, height: 7, layout: [20, 34, 47, 48] };
const reveal = (cell) => ({ type: 'reveal', cell });

function viewAfter(config, ...moves) {
  const session = openTestSession(minesweeper, { config });
  moves.forEach((move) => session.send(move));
  return session.getSnapshot().view;
}

test('a position has the numbers, and no flags', () => {
  const { cells } = positionOf(viewAfter(BOARD, reveal(0), { type: 'flag', cell: 20 }));
  expect([cells[0], cells[19], cells[20], cells[27]]).toEqual([0, 1, null, null]);
});

test.each([
  ['anywhere', {}, []],
  [null, {}, [reveal(0)]],
  [null, BOARD, []],
  ['atStart', { ...BOARD, start: 0 }, [reveal(27)]],
  [null, { ...BOARD, start: 0 }, [reveal(0)]],
])('the free move is %s (%#)', (free, config, moves) => {
  expect(freeMove(viewAfter(config, ...moves))).toBe(free);
});

test('a hint reveals no mine', () => {
  const { reveal: cells, risk } = hintInView(viewAfter(BOARD, reveal(0))).value;
  expect([cells, risk]).toEqual([[27], 0]);
});

test('a loss is bad luck with nothing to go on, and needless beside a marked start', () => {
  const verdictOn = (config) => lossInView(viewAfter(config), viewAfter(config, reveal(20))).value;
  expect(verdictOn(BOARD).verdict).toBe('bad-luck');
  expect(verdictOn({ ...BOARD, start: 3 })).toMatchObject({
    verdict: 'needless-guess',
    better: { reveal: [3] },
  });
});
