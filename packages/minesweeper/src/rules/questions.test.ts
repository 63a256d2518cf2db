import { openTestSession } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { minesweeper } from '../index.ts';

const MARK = { type: 'flag', cell: 6, question: true };

async function after(...moves) {
  const session = openTestSession(minesweeper, {
    config: { width: 5, height: 5, layout: [0, 21, 23] },
  });
  for (const move of moves) {
    expect(await session.send(move)).toMatchObject({ ok: true });
  }
  const { cells, questions, minesLeft } = session.getSnapshot().view;
  return [cells[6], questions, minesLeft];
}

test('a cell goes from a flag to a question mark, which counts no mine, and then to bare', async () => {
  expect(await after(MARK)).toEqual(['flagged', undefined, 2]);
  expect(await after(MARK, MARK)).toEqual(['covered', [6], 3]);
  expect(await after(MARK, MARK, MARK)).toEqual(['covered', [], 3]);
});

test('a question mark gives way to a plain flag, a reveal and a flood', async () => {
  expect(await after(MARK, MARK, { type: 'flag', cell: 6 })).toEqual(['flagged', [], 2]);
  expect(await after(MARK, MARK, { type: 'reveal', cell: 6 })).toEqual([1, [], 3]);
  expect(await after(MARK, MARK, { type: 'reveal', cell: 4 })).toEqual([1, [], 3]);
});
