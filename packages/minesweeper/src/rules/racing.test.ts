import { advance, createMatch, playMove, race } from '@parlour/core';
import { checkRace, unwrap } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { minesweeper, PRESETS } from '../index.ts';

const raced = race(minesweeper);

test('a race keeps the contract', () => {
  const report = checkRace(minesweeper, {
    configs: [PRESETS.beginner, { width: 5, height: 5, layout: [0, 21, 23] }],
    chooseMove({ cover }, _seat, random) {
      const shut = [...cover].flatMap((mark, cell) => (mark === '#' ? [cell] : []));
      return { type: 'reveal', cell: shut[Math.floor(random() * shut.length)] };
    },
  });
  expect(report.matches).toBe(6);
});

test('one no-guess board opens for all after the countdown, and a mine ends one run unseen', () => {
  const dealt = unwrap(
    createMatch(raced, { config: { game: PRESETS.expert }, seats: 2, seed: 's' }),
  );
  const own = ({ state }, seat) => raced.view(state, seat).own;
  expect(own(dealt, 0)).toMatchObject({ noGuess: true, status: 'idle', start: expect.any(Number) });
  const open = advance(raced, dealt, 3000);
  expect(own(open, 0)).toEqual(own(open, 1));
  expect(own(open, 0).cells[own(open, 0).start]).toBe(0);
  const cell = open.state.deal.config.layout[0];
  const hit = unwrap(playMove(raced, open, { move: { type: 'reveal', cell }, seat: 0 }));
  expect(own(hit, 0)).toEqual(own(open, 0));
  expect(raced.waitingFor(hit.state)).toEqual([1]);
});

test('a board that is too dense to deal quickly is refused', () => {
  const game = { width: 100, height: 100, mines: 4000 };
  expect(raced.parseConfig({ game })).toEqual({ ok: false, reason: 'too-dense-to-race' });
});
