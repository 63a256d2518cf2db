import { dayOf } from '@parlour/core';
import { unwrap } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { moveOf } from '../computer/compact-board.ts';
import { compactBoardOf } from '../computer/think.ts';
import pinned from '../fixtures/puzzles-v1.json';
import { rithmomachia } from '../index.ts';
import { dailyPuzzle, isOnShow, lineOf } from '../puzzle.ts';

/** What each move comes to, by full minimax on the computer's board, which the puzzles do not use. */
function worthsOf({ start, goal }) {
  const board = compactBoardOf(start);
  const afterEach = (from, judge) => {
    const end = board.generate(from, 'all');
    return Array.from(board.moves.subarray(from, end), (move, index) => {
      board.make(move, board.catches[from + index]);
      const worth = judge(end);
      board.unmake(move);
      return { move: moveOf(move), worth };
    });
  };
  const always = (from, judge) => afterEach(from, judge).every(({ worth }) => worth);
  // The side to move faces a harmony, and loses whatever it does.
  const isLost = (from) => board.isThreatened() && always(from, () => board.verdict() === 1);
  const judges = {
    'take-most': () => board.score[0],
    'make-harmony': (from) => Number(isLost(from)),
    'stop-harmony': (from) => Number(board.verdict() !== 1 && always(from, (end) => !isLost(end))),
  };
  return afterEach(0, judges[goal]);
}

// `DAYS=365` proves a whole year.
const days = Array.from({ length: Number(process.env.DAYS ?? 9) }, (_, day) =>
  dayOf(Date.UTC(2027, 0, 1 + day)),
);

test.each(days)('the puzzle of %s has one best answer, by another proof', (day) => {
  const puzzle = unwrap(dailyPuzzle(day));
  const worths = worthsOf(puzzle);
  const most = Math.max(...worths.map(({ worth }) => worth));
  expect(worths.filter(({ worth }) => worth === most).map(({ move }) => move)).toEqual([
    puzzle.answer.move,
  ]);
  expect(worths).toHaveLength(puzzle.choices);
  expect(isOnShow(puzzle.answer.move)).toBe(true);
});

test.each(pinned)('the puzzle of $day never changes', ({ day, ...expected }) => {
  const { goal, start, answer } = unwrap(dailyPuzzle(day));
  expect({ goal, ...start.config.position, answer: answer.after.moves[0] }).toEqual(expected);
});

test.each(days.slice(0, 3))('the near miss of %s is shown to fall short', (day) => {
  const { goal, start, answer, rival } = unwrap(dailyPuzzle(day));
  const { worth, refuted } = lineOf(start, goal, rival.move);
  expect(worth).toBeGreaterThan(0);
  expect(worth).toBeLessThan(answer.worth);
  const standing = { 'take-most': undefined, 'make-harmony': [], 'stop-harmony': ['black'] };
  expect(refuted?.harmonies.map(({ side }) => side)).toEqual(standing[goal]);
});

test.each(['', 'today', '2027-02-30', '2027-13-01', '2027-1-1'])('“%s” is no day', (day) => {
  expect(dailyPuzzle(day)).toEqual({ ok: false, reason: 'bad-puzzle' });
  expect(rithmomachia.parseConfig({ puzzle: day })).toMatchObject({ reason: 'bad-puzzle' });
});
