import { readFileSync } from 'node:fs';
import { mergeBackup } from '@parlour/core/backup';
import { memoryStorage, openTestSession } from '@parlour/core/testing';
import { minesweeper } from '@parlour/minesweeper';
import { expect, test, vi } from 'vitest';
import { mergesFor } from './merges.ts';

function merged(key, ours, theirs, onKept) {
  const items = (value) => ({ [key]: JSON.stringify(value) });
  const changes = mergeBackup(items(ours), items(theirs), mergesFor([minesweeper], onKept));
  return key in changes ? JSON.parse(changes[key]) : ours;
}

test('every stored key is carried, but for those that hold a secret', () => {
  const keys = readFileSync('docs/formats.md', 'utf8').match(/(?<=`)parlour:[a-z-]+(?=[:`])/g);
  expect(new Set(keys.filter((key) => !mergesFor([])(key)))).toEqual(
    new Set(['parlour:rooms', 'parlour:projectors', 'parlour:homework', 'parlour:homework-set']),
  );
});

test.each([
  [
    'recalls:memory-quiz',
    { a: { right: 3, wrong: 0 }, b: { right: 5, wrong: 1 } },
    { a: { right: 4, wrong: 2 }, b: { right: 5, wrong: 2 } },
    { a: { right: 4, wrong: 2 }, b: { right: 5, wrong: 1 } },
  ],
  [
    'bests:memory-pairs',
    { a: { moves: 9, ms: 1 }, b: { moves: 6, ms: 1 } },
    { a: { moves: 8, ms: 5 }, b: { moves: 7, ms: 1 } },
    { a: { moves: 8, ms: 5 }, b: { moves: 6, ms: 1 } },
  ],
  [
    'records:minesweeper',
    { beginner: [['b', 2, 9, 9, 9]] },
    {
      beginner: [
        ['a', 1, 9, 9, 9],
        ['b', 2, 9, 9, 9],
      ],
    },
    {
      beginner: [
        ['a', 1, 9, 9, 9],
        ['b', 2, 9, 9, 9],
      ],
    },
  ],
  [
    'records:minesweeper',
    { beginner: [['b', 2, 9, 9, 9, 1, 0]] },
    { beginner: [['a', 1, 9, 9, 9]] },
    {
      beginner: [
        ['a', 1, 9, 9, 9],
        ['b', 2, 9, 9, 9, 1, 0],
      ],
    },
  ],
  [
    'replays:minesweeper',
    { 'b 9': { board: 'B', moves: 'r1+0' } },
    { 'a 9': { board: 'A', moves: 'r2+0' } },
    { 'a 9': { board: 'A', moves: 'r2+0' }, 'b 9': { board: 'B', moves: 'r1+0' } },
  ],
  ['records:minesweeper', { beginner: [] }, { beginner: 'junk' }, { beginner: [] }],
  [
    'runs:magic-combat',
    [{ seed: 'a', energy: 0, par: 9 }],
    [
      { seed: 'a', energy: 9, par: 9 },
      { seed: 'b', energy: 4, par: 7 },
    ],
    [
      { seed: 'a', energy: 0, par: 9 },
      { seed: 'b', energy: 4, par: 7 },
    ],
  ],
  [
    'days:minesweeper',
    { begun: null, done: ['b'] },
    { begun: 'c', done: ['a', 'b'] },
    { begun: null, done: ['b', 'a'] },
  ],
  [
    'decks:memory-pairs',
    [{ title: 'A' }],
    [{ title: 'A' }, { title: 'B' }],
    [{ title: 'A' }, { title: 'B' }],
  ],
  ['arcade', { theme: 'dark' }, { theme: 'light' }, { theme: 'dark' }],
])('%s is joined', (key, ours, theirs, both) => {
  const wrap = (value) => ({ format: 1, value });
  expect(merged(`parlour:${key}`, wrap(ours), wrap(theirs))).toEqual(wrap(both));
});

test('of two bookmarks the later stands', () => {
  const marks = (a, b) => ({
    '/books/a/index.html': { index: a, title: '', ts: a },
    '/books/b/index.html': { index: b, title: '', ts: b },
  });
  expect(merged('reading_progress', marks(1, 5), marks(3, 2))).toEqual(marks(3, 5));
});

async function saveAfter(...cells) {
  const storage = memoryStorage();
  const session = openTestSession(minesweeper, { storage });
  await session.restart({ width: 5, height: 5, layout: [1, 5, 7] });
  for (const cell of cells) {
    await session.send({ type: 'reveal', cell });
  }
  return JSON.parse(storage.getItem('parlour:save:minesweeper'));
}

test('a game under way takes a finished one’s place, but never that of another', async () => {
  const [lost, one, other] = [await saveAfter(0, 1), await saveAfter(0), await saveAfter(2)];
  const onKept = vi.fn();
  const key = 'parlour:save:minesweeper';
  expect(merged(key, lost, one, onKept)).toEqual(one);
  expect(merged(key, one, lost, onKept)).toEqual(one);
  expect(onKept).not.toHaveBeenCalled();
  expect(merged(key, one, other, onKept)).toEqual(one);
  expect(onKept).toHaveBeenCalledOnce();
});
