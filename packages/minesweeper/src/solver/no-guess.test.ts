import { readFileSync } from 'node:fs';
import { createMatch, playMove } from '@parlour/core';
import { unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { around, shownAt } from '../fixtures/positions.js';
import { minesweeper, PRESETS } from '../index.ts';
import { boardCode } from '../sharing.ts';
import { dailyBoard, generateNoGuess, minesweeperDealer } from '../solver.ts';

describe('generateNoGuess', () => {
  /** Shares nothing with the generator: sets of cells with their counts, compared two at a time. */
  function isClearedByLogic(request, cells) {
    const layout = new Set(cells);
    const [open, flagged] = [new Set([request.start]), new Set()];
    const isUnknown = (cell) => !open.has(cell) && !flagged.has(cell);
    const all = [...Array(request.width * request.height).keys()];
    let live = [];
    for (let read = 0; ;) {
      live = [
        ...live,
        ...[...open]
          .slice(read)
          .map((cell) => ({ cells: around(request, cell), mines: shownAt(request, layout, cell) })),
      ];
      read = open.size;
      live = live
        .map(({ cells, mines }) => ({
          cells: cells.filter(isUnknown),
          mines: mines - cells.filter((cell) => flagged.has(cell)).length,
        }))
        .filter(({ cells }) => cells.length > 0);
      const count = { cells: all.filter(isUnknown), mines: request.mines - flagged.size };
      const known = open.size + flagged.size;
      const conclude = (a, b) => {
        const [onlyA, onlyB] = [
          [a, b],
          [b, a],
        ].map(([x, y]) => x.cells.filter((cell) => !y.cells.includes(cell)));
        if (a.mines - b.mines === onlyA.length) {
          onlyA.forEach((cell) => flagged.add(cell));
          onlyB.forEach((cell) => open.add(cell));
        }
      };
      const nothing = { cells: [], mines: 0 };
      [...live, count].forEach((set) => [conclude(set, nothing), conclude(nothing, set)]);
      if (open.size + flagged.size === known) {
        live.forEach((a) =>
          live.forEach((b) => a.cells.some((cell) => b.cells.includes(cell)) && conclude(a, b)),
        );
      }
      if (open.size + flagged.size === known) {
        return open.size === all.length - request.mines && cells.every((cell) => !open.has(cell));
      }
    }
  }

  function expectFair(request) {
    const { value, reason } = generateNoGuess(request);
    expect(reason).toBeUndefined();
    expect(new Set(value).size).toBe(request.mines);
    expect(
      [request.start, ...around(request, request.start)].filter((cell) => value.includes(cell)),
    ).toEqual([]);
    expect(isClearedByLogic(request, value)).toBe(true);
  }

  test('logic clears Expert boards of up to 170 mines from any start', () => {
    const request = fc.record({
      mines: fc.constantFrom(1, 99, 140, 170),
      start: fc.nat(479),
      seed: fc.string(),
    });
    fc.assert(
      fc.property(request, (rest) => expectFair({ width: 30, height: 16, ...rest })),
      { numRuns: 60 },
    );
    [0, 29, 450, 479].forEach((start) =>
      expectFair({ width: 30, height: 16, mines: 170, start, seed: 'corner' }),
    );
  });

  test('logic clears boards of any size, up to the densest', () => {
    const side = fc.integer({ min: 5, max: 12 });
    fc.assert(
      fc.property(
        side,
        side,
        fc.nat(),
        fc.nat(),
        fc.string(),
        (width, height, mines, start, seed) =>
          expectFair({
            width,
            height,
            mines: 1 + (mines % (width * height - 9)),
            start: start % (width * height),
            seed,
          }),
      ),
    );
    expectFair({ width: 100, height: 100, mines: 2063, start: 5050, seed: 'largest' });
  });

  test('the seed decides the board', () => {
    const boardOf = (seed) =>
      generateNoGuess({ width: 9, height: 9, mines: 10, start: 40, seed }).value;
    expect(boardOf('a')).toEqual(boardOf('a'));
    expect(boardOf('a')).not.toEqual(boardOf('b'));
  });

  test.each([
    ['too-many-mines', { mines: 73 }],
    ['bad-start', { start: 81 }],
    ['bad-width', { width: 101 }],
    ['bad-mines', { mines: -1 }],
    ['bad-seed', { seed: 1 }],
    // The last two cells are told apart by no number.
    ['no-guess-not-found', { width: 3, height: 2, mines: 1, start: 0 }],
  ])('refuses with %s', (reason, change) => {
    const request = { width: 9, height: 9, mines: 10, start: 40, seed: 'a', ...change };
    expect(generateNoGuess(request)).toEqual({ ok: false, reason });
  });
});

describe('dailyBoard', () => {
  const pinned = JSON.parse(readFileSync(new URL('../fixtures/daily.json', import.meta.url)));

  test.each(Object.entries(pinned))('the board of %s never changes', (day, code) => {
    const board = unwrap(dailyBoard(day));
    expect(boardCode(board)).toBe(code);
    expect(minesweeper.parseConfig(board)).toEqual({ ok: true, value: board });
  });

  test.each(['2026-02-30', '2026-1-1', 'today', undefined])('refuses the day %s', (day) => {
    expect(dailyBoard(day)).toEqual({ ok: false, reason: 'bad-day' });
  });
});

describe('a no-guess match', () => {
  const config = { ...PRESETS.beginner, noGuess: true };
  const play = (match, move, seat = 0, now = 0) =>
    playMove(minesweeper, match, { move, seat, now });
  const fresh = unwrap(createMatch(minesweeper, { config, seed: 's' }));
  const dealing = unwrap(play(fresh, { type: 'reveal', cell: 40 }));
  const deal = minesweeperDealer.choose({ seen: minesweeper.view(dealing.state, null), seed: 'd' });

  test('waits for the dealer after the first reveal, and only then starts its clock', () => {
    expect(minesweeper.waitingFor(dealing.state)).toEqual(['dealer']);
    const view = minesweeper.view(unwrap(play(dealing, deal, 'dealer', 700)).state, 0);
    expect(view).toMatchObject({ status: 'playing', startedAt: 700, layout: null, clicks: 1 });
    expect(view.cells[40]).toBe(0);
  });

  test('goes back to the player if no board is found', () => {
    const undealt = unwrap(play(dealing, { type: 'deal', layout: null }, 'dealer'));
    expect(undealt.state.status).toBe('undealt');
    const again = unwrap(play(undealt, { type: 'reveal', cell: 0 }));
    expect(again.state).toMatchObject({ status: 'dealing', start: 0 });
  });

  test.each([
    ['not-your-turn', fresh, deal, 0],
    ['not-your-turn', fresh, deal, 'dealer'],
    ['not-your-turn', dealing, deal, 0],
    ['not-your-turn', dealing, { type: 'reveal', cell: 0 }, 0],
    ['not-your-turn', dealing, { type: 'reveal', cell: 0 }, 'dealer'],
    ['bad-layout', dealing, { type: 'deal', layout: deal.layout.slice(1) }, 'dealer'],
    ['bad-layout', dealing, { type: 'deal', layout: deal.layout.with(0, 40) }, 'dealer'],
    ['bad-layout', dealing, { type: 'deal', layout: deal.layout.with(0, 81) }, 'dealer'],
  ])('refuses a move as %s (%#)', (reason, match, move, seat) => {
    expect(play(match, move, seat)).toEqual({ ok: false, reason });
  });
});
