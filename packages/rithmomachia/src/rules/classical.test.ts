import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after, classical, refusal, start } from '../fixtures/games.js';
import { progressOf } from '../index.ts';
import { progressionOf } from './progressions.ts';
import { commonProgress, properNumbers } from './victories.ts';

/** White makes an idle move, and catches whatever stands caught. */
const waited = (white, black, config) =>
  after(classical(`${white} P8=S289`, `${black} A8=S361`, config), 'P8-P5');

test.each([
  ['J4=T25', 'H4=C25', 'meeting', '25 = 25'],
  ['J4=T9 H5=C16', 'H4=C25', 'ambush', '9 + 16 = 25'],
  ['J4=T9 H5=C16', 'H4=C7', 'ambush', '16 − 9 = 7'],
  ['L4=C4', 'H4=T12', 'assault', '4 × 3 = 12'],
  ['L4=S15', 'H4=C5', 'assault', '15 ÷ 3 = 5'],
  ['G1=C2 I1=C4 H2=C6', 'H1=C81', 'siege', null],
  ['K4=P', 'H4=C9', 'meeting', '9 = 9'],
  ['K4=P H6=T9', 'H4=T100', 'ambush', '91 + 9 = 100'],
])('%s catches %s by %s', (white, black, way, sum) => {
  const view = waited(white, black);
  expect(view.last.captures).toMatchObject([{ way, sum, layer: null }]);
  expect(view.moves).toEqual([`P8-P5*${black.slice(0, 2)}`]);
});

test.each([
  ['too near to reach', 'I4=T25', 'H4=C25'],
  ['one cell between is no assault', 'J4=C16', 'H4=T16'],
  ['a blocked line', 'L4=C4 J4=C2', 'H4=T12'],
  ['a product is no ambush', 'I4=C2 H6=T6', 'H4=T12'],
  ['a pyramid is not its own partner', 'K4=P', 'H4=C5'],
  ['a friend lifts a siege', 'G1=C2 I1=C4', 'H1=C81 H2=C7'],
])('nothing falls: %s', (_, white, black) => {
  expect(waited(white, black).last.captures).toEqual([]);
});

test('captures fall together and do not chain', () => {
  const view = waited('L4=C4 J2=T25', 'H4=T12 G4=T16 H2=C25');
  expect(view.moves).toEqual(['P8-P5*H2*H4']);
  // The line that this opens serves whoever moves next.
  expect(after(view, 'A8-A5').moves.at(-1)).toBe('A8-A5*L4');
});

test.each([
  ['M3-K3', 'classical-circle-stride'],
  ['N1-M1', 'classical-triangle-stride'],
  ['O3-M3', 'path-blocked'],
  ['M3-L3*D3', 'ambush-is-automatic'],
])('%s from the start is refused as %s', (ply, reason) => {
  expect(refusal(start({ rules: 'classical' }), ply)).toBe(reason);
});

test('no piece lands on another', () => {
  expect(refusal(classical('I4=C2', 'H4=C3'), 'I4xH4')).toBe('no-landing');
});

describe('a pyramid', () => {
  test('loses each layer that is caught, and is no prisoner yet', () => {
    const view = waited('I4=C16 H6=T49', 'H4=P');
    expect(view).toMatchObject({ score: { white: 65 }, prisoners: { white: [] }, quiet: 0 });
    expect(view.board.find((piece) => piece?.shape === 'pyramid').numbers).toEqual([64, 36, 25]);
    expect(view.moves).toEqual(['P8-P5*H4']);
  });

  test('falls whole by its present total, and counts as 190', () => {
    // Without 16 and 49 it totals 125, which is 25 × 5.
    const view = after(
      waited('I4=C16 H6=T49 B2=T25', 'H4=P', { common: 'honour', goods: 191 }),
      'A8-D8 B2-B4',
    );
    expect(view.last.captures).toMatchObject([{ sum: '25 × 5 = 125', layer: null }]);
    expect([view.score.white, progressOf(view, 'white').has]).toEqual([190, 190]);
  });
});

describe('common victories', () => {
  test.each([
    ['body', { bodies: 2 }, true],
    ['body', { bodies: 3 }, false],
    ['goods', { goods: 106 }, true],
    ['goods', { goods: 107 }, false],
    ['lawsuit', { digits: 4 }, true],
    ['lawsuit', { digits: 3 }, false],
    ['honour', { honour: 2 }, true],
    ['honour', { honour: 1 }, false],
    ['honour-and-lawsuit', { honour: 2, digits: 4 }, true],
    ['honour-and-lawsuit', { honour: 2, digits: 3 }, false],
  ])('25 and 81 by %s with %j: %s', (common, limits, wins) => {
    const view = waited('J4=T25 J2=T81', 'H4=C25 H2=C81', { common, ...limits });
    expect(view.ending).toEqual(wins ? { winner: 'white', by: common } : null);
  });

  test('the best selection is the best of all subsets', () => {
    const numbers = fc.array(fc.constantFrom(3, 5, 9, 12, 49, 90, 100, 190, 361), { maxLength: 8 });
    const limit = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(numbers, limit, limit, (prisoners, honour, digits) => {
        const totals = prisoners
          .reduce((sets, next) => [...sets, ...sets.map((set) => [...set, next])], [[]])
          .filter((set) => set.length <= honour && set.join('').length <= digits)
          .map((set) => set.reduce((a, b) => a + b, 0));
        const config = { common: 'honour-and-lawsuit', honour, digits };
        expect(commonProgress(config, prisoners, 0).has).toBe(Math.max(...totals));
      }),
    );
  });
});

describe('proper victories', () => {
  const three = 'B2=C4 D7=C6 F1=C8';

  test('wait for the enemy pyramid, and come before a common victory', () => {
    expect(waited(three, 'G3=P').ending).toBeNull();
    expect(waited(`${three} J4=T25`, 'H4=C25', { bodies: 1 })).toMatchObject({
      ending: { winner: 'white', by: 'small' },
      harmonies: [{ kinds: ['arithmetic'], numbers: [4, 6, 8], cells: ['B2', 'D7', 'F1'] }],
    });
  });

  test('a great victory borrows a prisoner', () => {
    const view = waited('B2=C6 D7=T9 L4=C4 F1=C4', 'H4=T12', { proper: 'great' });
    expect(view.ending.by).toBe('great');
    expect(view.harmonies[0]).toMatchObject({ numbers: [4, 6, 9, 12], cells: ['F1', 'B2', 'D7'] });
  });

  test('big and great agree with trying every four numbers', () => {
    const some = fc.subarray([2, 3, 4, 5, 6, 8, 9, 12, 15, 16, 20, 25, 30, 36, 45], {
      maxLength: 5,
    });
    const choose = (items, size) =>
      size === 0
        ? [[]]
        : items.flatMap((item, at) =>
            choose(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
          );
    fc.assert(
      fc.property(some, some, (own, prisoners) => {
        const kinds = choose(
          [...new Set([...own, ...prisoners])].sort((a, b) => a - b),
          4,
        )
          .filter((four) => four.filter((number) => own.includes(number)).length >= 2)
          .map(
            (four) => new Set(choose(four, 3).flatMap((set) => progressionOf(...set) ?? [])).size,
          );
        expect(properNumbers('big', own, prisoners) !== null).toBe(Math.max(...kinds) >= 2);
        expect(properNumbers('great', own, prisoners) !== null).toBe(Math.max(...kinds) >= 3);
      }),
      { numRuns: 400 },
    );
  });
});
