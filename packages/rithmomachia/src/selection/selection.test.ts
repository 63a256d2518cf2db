import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classical, modern, randomGame } from '../fixtures/games.js';
import { CELLS, legalMoves, placeOf } from '../index.ts';
import {
  capturersOf,
  capturesOnOffer,
  nextSelection,
  optionsOf,
  previewOf,
  readyAmbushes,
} from '../selection.ts';

const choiceIn = (view) => ({ view, options: optionsOf(view, legalMoves(view)) });
const tapping = (choice, cells) =>
  cells.split(' ').reduce((so, cell) => nextSelection(choice, so, { type: 'pick', cell }), {});
const move = (from, to, ambush) => ({ type: 'move', from, to, ambush });

const plain = choiceIn(modern('K4=T9 L2=C16', 'F4=C25 K7=T56'));
const trap = choiceIn(modern('K4=T20 I6=C8 L2=S15 P8=C2', 'G4=S28 A1=C7'));

test.each([
  ['an empty cell', 'H1', {}],
  ['a piece', 'K4', { selected: 'K4' }],
  ['the same piece again', 'K4 K4', {}],
  ['another piece', 'K4 L2', { selected: 'L2' }],
  ['an enemy, to look at it', 'F4', { selected: 'F4' }],
  ['an enemy and then a cell', 'F4 E3', {}],
  ['a destination', 'K4 J4', { move: move('K4', 'J4') }],
  ['prey', 'K4 F4', { move: move('K4', 'F4') }],
  ['anything after the move', 'K4 J4 L2', { move: move('K4', 'J4') }],
])('tapping %s', (_, cells, expected) => expect(tapping(plain, cells)).toEqual(expected));

test.each([
  ['J5', 'modern-triangle-stride'],
  ['E4', 'path-blocked'],
  ['K7', 'no-relation'],
])('a move to %s is refused as %s, and the piece stays in hand', (to, reason) => {
  expect(tapping(plain, `K4 ${to}`)).toEqual({
    selected: 'K4',
    refusal: { reason, from: 'K4', to },
  });
});

test('a player who may not move can only look', () => {
  expect(tapping({ ...plain, options: [] }, 'K4 F4')).toEqual({ selected: 'F4' });
});

test('a move that allows an ambush waits, to be finished or taken back', () => {
  const waiting = tapping(trap, 'L2 J2');
  const then = (step) => nextSelection(trap, waiting, step);
  expect(waiting.move).toBeUndefined();
  expect(previewOf(trap.view, waiting).board[placeOf('J2')].numbers).toEqual([15]);
  expect(capturesOnOffer(trap.options, waiting)).toMatchObject([{ sum: '20 + 8 = 28' }]);
  expect(then({ type: 'pick', cell: 'G4' })).toEqual({ move: move('L2', 'J2', 'G4') });
  expect(then({ type: 'finish' })).toEqual({ move: move('L2', 'J2') });
  expect(then({ type: 'select' })).toEqual({});
  expect(then({ type: 'pick', cell: 'A1' })).toMatchObject({
    pending: waiting.pending,
    refusal: { reason: 'ambush-out-of-reach' },
  });
});

test('an ambush that any piece springs marks none of them as a capturer', () => {
  const { options } = choiceIn(modern('K4=T20 I6=C8 P1=T81 P8=C2 O8=T49', 'G4=S28'));
  expect(readyAmbushes(options)).toMatchObject([{ cell: 'G4' }]);
  expect(capturersOf(options)).not.toContain('P1');
  expect(capturersOf(plain.options)).toEqual(['K4']);
});

test('a classical move needs no choice of captures', () => {
  const choice = choiceIn(classical('L4=T9 H5=C16', 'H4=C25 A1=C3'));
  expect(tapping(choice, 'L4 J4')).toEqual({ move: move('L4', 'J4') });
});

test.each(['modern', 'classical'])('taps make every legal %s move, and no other', (rules) => {
  const views = randomGame({ rules }, 'taps', 60).filter(({ ending }) => !ending);
  const cells = fc.array(fc.constantFrom(...CELLS), { minLength: 20, maxLength: 40 });
  const property = fc.property(fc.constantFrom(...views), cells, (view, taps) => {
    const choice = choiceIn(view);
    const legal = legalMoves(view);
    const made = legal.map(({ from, to, ambush }) =>
      nextSelection(choice, tapping(choice, `${from} ${to}`), { type: 'finish', ambush }),
    );
    expect(made.map((selection) => selection.move)).toEqual(legal);
    expect([undefined, ...legal]).toContainEqual(tapping(choice, taps.join(' ')).move);
  });
  fc.assert(property, { numRuns: 25 });
});
