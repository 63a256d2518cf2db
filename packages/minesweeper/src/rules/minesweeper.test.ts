import { readFileSync } from 'node:fs';
import { createMatch, playMove } from '@parlour/core';
import { checkConformance, memoryStorage, openTestSession, unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { minesweeper, PRESETS } from '../index.ts';
import { minesweeperDealer } from '../solver.ts';

const SIGNS = { covered: '#', flagged: 'F', mine: '*', exploded: 'X', 'wrong-flag': '!', 0: '.' };

/** Mines at the top left, and on each side of the bottom row's middle. */
const GIVEN = { width: 5, height: 5, layout: [0, 21, 23] };

function after(moves, config = GIVEN, seed = 's') {
  let result = createMatch(minesweeper, { config, seed });
  for (const [index, [type, cell]] of moves.entries()) {
    result = playMove(minesweeper, unwrap(result), {
      move: { type, cell },
      now: 1000 * (index + 1),
    });
  }
  return result;
}
const viewAfter = (...args) => minesweeper.view(unwrap(after(...args)).state, 0);
const picture = (view) =>
  view.cells
    .map((cell) => SIGNS[cell] ?? cell)
    .join('')
    .match(/.{5}/g)
    .join(' ');

test('an empty cell floods to the numbers round it', () => {
  expect(picture(viewAfter([['reveal', 4]]))).toBe('#1... 11... ..... 11211 #####');
});

test('a flag stops the flood', () => {
  const wall = [2, 7, 12, 17].map((cell) => ['flag', cell]);
  expect(picture(viewAfter([...wall, ['reveal', 4]]))).toBe('##F.. ##F.. ##F.. ##F11 #####');
});

test('flags come before the first reveal, start no clock, and can outnumber the mines', () => {
  const view = viewAfter([1, 2, 3, 4].map((cell) => ['flag', cell]));
  expect(view).toMatchObject({ status: 'idle', minesLeft: -1, startedAt: null });
});

test('a chord reveals the rest, and a win flags the remaining mines', () => {
  const moves = [
    ['reveal', 4],
    ['flag', 21],
    ['chord', 16],
    ['reveal', 24],
  ];
  const view = viewAfter(moves);
  expect(picture(view)).toBe('F1... 11... ..... 11211 1F2F1');
  expect(view).toMatchObject({ status: 'won', minesLeft: 0, startedAt: 1000, endedAt: 4000 });
  expect(minesweeper.outcome(unwrap(after(moves)).state)).toEqual({ winners: [0] });
});

test('a loss shows every mine, keeps right flags and crosses wrong ones', () => {
  const moves = [
    ['reveal', 4],
    ['flag', 0],
    ['flag', 20],
    ['chord', 16],
  ];
  expect(picture(viewAfter(moves))).toBe('F1... 11... ..... 11211 !X2*#');
  expect(minesweeper.outcome(unwrap(after(moves)).state)).toEqual({ winners: [] });
});

test('a given board has no safe first reveal', () => {
  expect(viewAfter([['reveal', 0]])).toMatchObject({ status: 'lost', start: null });
});

test.each([
  [
    [
      ['flag', 4],
      ['reveal', 4],
    ],
    'cell-flagged',
  ],
  [
    [
      ['reveal', 4],
      ['reveal', 4],
    ],
    'cell-open',
  ],
  [
    [
      ['reveal', 4],
      ['flag', 4],
    ],
    'cell-open',
  ],
  [[['chord', 4]], 'cell-covered'],
  [
    [
      ['reveal', 4],
      ['chord', 16],
    ],
    'flags-do-not-match',
  ],
  [
    [
      ['reveal', 4],
      ['chord', 4],
    ],
    'nothing-to-reveal',
  ],
  [[['reveal', 25]], 'off-the-board'],
  [[['reveal', -1]], 'bad-move'],
  [[['reveal', 1.5]], 'bad-move'],
  [[['dig', 1]], 'bad-move'],
  [[['assist'], ['assist']], 'already-assisted'],
  [
    [
      ['reveal', 0],
      ['reveal', 4],
    ],
    'match-over',
  ],
])('refuses the last of %j', (moves, reason) => {
  expect(after(moves)).toEqual({ ok: false, reason });
});

const boards = fc
  .record({ width: fc.integer({ min: 5, max: 30 }), height: fc.integer({ min: 5, max: 30 }) })
  .chain(({ width, height }) =>
    fc.record({
      config: fc
        .integer({ min: 1, max: width * height - 9 })
        .map((mines) => ({ width, height, mines })),
      first: fc.nat(width * height - 1),
      seed: fc.string(),
    }),
  );

test('the first reveal is empty, every number is true, and every board can be won', () => {
  fc.assert(
    fc.property(boards, ({ config, first, seed }) => {
      let match = unwrap(after([['reveal', first]], config, seed));
      const { layout } = match.state;
      expect(new Set(layout).size).toBe(config.mines);
      expect(minesweeper.view(match.state, 0).cells[first]).toBe(0);
      for (let cell = 0; cell < config.width * config.height; cell += 1) {
        if (match.state.cover[cell] === '#' && !layout.includes(cell)) {
          match = unwrap(playMove(minesweeper, match, { move: { type: 'reveal', cell } }));
        }
      }
      const x = (cell) => cell % config.width;
      const y = (cell) => Math.floor(cell / config.width);
      const touch = (a, b) => Math.abs(x(a) - x(b)) <= 1 && Math.abs(y(a) - y(b)) <= 1;
      const { status, cells } = minesweeper.view(match.state, 0);
      expect(status).toBe('won');
      expect(cells).toEqual(
        cells.map((_, cell) =>
          layout.includes(cell) ? 'flagged' : layout.filter((mine) => touch(mine, cell)).length,
        ),
      );
    }),
  );
});

test('two boards that differ only under the cover look the same', () => {
  const moves = [
    ['reveal', 1],
    ['flag', 21],
  ];
  expect(viewAfter(moves)).toEqual(viewAfter(moves, { ...GIVEN, layout: [0, 19, 24] }));
});

test('it passes the conformance kit', () => {
  const report = checkConformance(minesweeper, {
    configs: [{}, PRESETS.beginner, GIVEN, { ...PRESETS.beginner, noGuess: true }],
    chooseMove(state, seat, random) {
      const { cover, layout } = state;
      if (seat === 'dealer') {
        return minesweeperDealer.choose({ seen: state, seed: String(random()) });
      }
      const shut = [...cover].flatMap((mark, cell) => (/\d/.test(mark) ? [] : [cell]));
      const cell = shut[Math.floor(random() * shut.length)];
      const wary = layout?.includes(cell) && random() < 0.97;
      return { type: wary || cover[cell] === 'F' ? 'flag' : 'reveal', cell };
    },
    mostSteps: 5000,
  });
  expect(report.matches).toBe(24);
});

test('a version 1 save opens whole, plays on and replays', async () => {
  const storage = memoryStorage();
  const saved = readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8');
  storage.setItem('parlour:save:minesweeper', saved);
  const session = openTestSession(minesweeper, { storage });
  expect(session.getSnapshot()).toMatchObject({
    trouble: null,
    now: 4500,
    view: { width: 9, height: 9, minesLeft: 9, status: 'playing', startedAt: 1500 },
  });
  await session.send({ type: 'reveal', cell: JSON.parse(saved).match.state.layout[1] });
  expect(unwrap(await session.history()).moves).toBe(3);
});

test('the score is the safe cells opened', () => {
  const config = { width: 5, height: 5, layout: [0] };
  const match = unwrap(createMatch(minesweeper, { config, seed: '' }));
  const after = (cell) => unwrap(playMove(minesweeper, match, { move: { type: 'reveal', cell } }));
  expect([0, 1, 24].map((cell) => minesweeper.score(after(cell).state, 0))).toEqual(
    [0, 1, 24].map((points) => ({ points, outOf: 24 })),
  );
});
