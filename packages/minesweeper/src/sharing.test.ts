import { readFileSync } from 'node:fs';
import { unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minesweeper } from './index.ts';
import { boardCode, boardInText, boardOf, readMbf, writeMbf } from './sharing.ts';

const BOARD = { width: 7, height: 5, layout: [1, 20, 34], start: 4 };
const side = fc.integer({ min: 5, max: 100 });
const boards = fc.tuple(side, side).chain(([width, height]) =>
  fc
    .uniqueArray(fc.nat(width * height - 1), { minLength: 2, maxLength: 400, size: 'max' })
    .map(([start, ...layout]) => ({
      width,
      height,
      start,
      layout: layout.sort((a, b) => a - b),
    })),
);

test('any board comes back from its code and from its MBF file', () => {
  fc.assert(
    fc.property(boards, ({ start, ...board }) => {
      const opened = { ...board, mines: board.layout.length, noGuess: false, origin: 'opened' };
      expect(unwrap(readMbf(writeMbf(board)))).toEqual(opened);
      expect(unwrap(minesweeper.parseConfig({ board: boardCode(board) }))).toEqual({
        ...opened,
        origin: undefined,
      });
      expect(unwrap(boardInText(boardCode({ ...board, start })))).toEqual({ ...opened, start });
    }),
    { numRuns: 40 },
  );
});

test('a version 1 code opens, alone or in a link', () => {
  const code = readFileSync(new URL('./fixtures/board-v1.txt', import.meta.url), 'utf8');
  const link = `Try https://example.org/?settings=%7B%22board%22%3A%22${code.trim()}%22%7D!`;
  [code, code.toUpperCase(), link].forEach((text) =>
    expect(unwrap(boardInText(text))).toMatchObject(BOARD),
  );
});

test('a code that is cut or changed anywhere is refused', () => {
  const code = boardCode(BOARD);
  [...code].forEach((mark, at) => {
    const changed = code.slice(0, at) + (mark === '0' ? '1' : '0') + code.slice(at + 1);
    [changed, code.slice(0, at)].forEach((board) =>
      expect(minesweeper.parseConfig({ board }).reason).toBe('board-damaged'),
    );
  });
  expect(boardInText(code.replace('ms1', 'ms3')).reason).toBe('board-newer');
  expect(boardInText('https://example.org/').reason).toBe('board-missing');
});

test('an MBF file has its sides, a big-endian count, then x and y', () => {
  expect([...writeMbf(BOARD)]).toEqual([7, 5, 0, 3, 1, 0, 6, 2, 6, 4]);
  const dense = { width: 30, height: 16, layout: [...Array(258).keys()] };
  expect([...writeMbf(dense).slice(0, 4)]).toEqual([30, 16, 1, 2]);
});

test.each([
  ['mbf-too-short', []],
  ['mbf-too-short', [9, 9, 0, 2, 1, 1, 2]],
  ['mbf-too-long', [9, 9, 0, 1, 1, 1, 2, 2]],
  ['mbf-size', [4, 9, 0, 1, 1, 1]],
  ['mbf-size', [9, 101, 0, 1, 1, 1]],
  ['mbf-off-the-board', [9, 9, 0, 1, 9, 1]],
  ['mbf-mine-twice', [9, 9, 0, 2, 1, 1, 1, 1]],
  ['mbf-no-game', [9, 9, 0, 0]],
])('refuses as %s the file %j', (reason, bytes) => {
  expect(readMbf(Uint8Array.from(bytes))).toEqual({ ok: false, reason });
});

test('a version 2 code carries a time to beat, which cannot be changed', () => {
  const code = readFileSync(new URL('./fixtures/board-v2.txt', import.meta.url), 'utf8').trim();
  expect(boardCode({ ...BOARD, timeToBeat: 12_345 })).toBe(code);
  expect(unwrap(boardInText(`?settings=%22${code}%22`))).toMatchObject({
    ...BOARD,
    timeToBeat: 12_345,
  });
  expect(boardInText(code.replace('12345', '2345')).reason).toBe('board-damaged');
});

test.each([
  [4000, {}],
  [4000, { timeToBeat: 9000 }],
  [undefined, { status: 'lost' }],
  [9000, { status: 'lost', timeToBeat: 9000 }],
  [undefined, { assisted: true }],
  [undefined, { origin: 'retried' }],
])('a board goes out with the time %s after %j', (time, game) => {
  const won = {
    ...BOARD,
    cells: [],
    status: 'won',
    origin: 'dealt',
    startedAt: 1000,
    endedAt: 5000,
  };
  expect(boardOf({ ...won, ...game })).toEqual({ ...BOARD, timeToBeat: time });
});
