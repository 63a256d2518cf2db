import { unwrap } from '@parlour/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { around, everyLayout, positionOf, positions, shownAt } from '../fixtures/positions.js';
import { generateNoGuess, hintFor, judgeLoss } from '../solver.ts';

test.each([
  [positionOf(1, '1#1#'), { rule: 'full', numbers: [2], known: [1], reveal: [3] }],
  [positionOf(1, '11#', '###'), { rule: 'within', numbers: [1, 0], reveal: [2, 5] }],
  [positionOf(2, '121', '###'), { rule: 'overlap' }],
  [positionOf(1, '#1##'), { rule: 'count', reveal: [3] }],
  [positionOf(1, '#1#'), { rule: 'guess', risk: 0.5 }],
])('explains %j', (position, hint) => {
  expect(unwrap(hintFor(position))).toMatchObject(hint);
});

test('a flag counts only if the numbers prove it', () => {
  const position = positionOf(2, '121', '###');
  expect(unwrap(hintFor(position))).toMatchObject({ reveal: [], found: [5] });
  expect(unwrap(hintFor(position, { flags: [4] }))).toMatchObject({ reveal: [], found: [5] });
  expect(unwrap(hintFor(position, { flags: [5] }))).toMatchObject({ rule: 'full', reveal: [4] });
});

test('every hint is true, and a guess only where nothing is safe', () => {
  const inPlay = ({ cells, mines }) => cells.filter((cell) => cell === null).length > mines;
  fc.assert(
    fc.property(positions(12).filter(inPlay), fc.array(fc.nat(19)), (position, flags) => {
      const layouts = everyLayout(position);
      const chance = (cell) => layouts.filter((each) => each.has(cell)).length / layouts.length;
      const { rule, reveal, known, found, risk } = unwrap(hintFor(position, { flags }));
      const isSafe = (shown, cell) => shown === null && chance(cell) === 0;
      expect(rule === 'guess').toBe(!position.cells.some(isSafe) && found.length === 0);
      expect(reveal.length + found.length).toBeGreaterThan(0);
      reveal.forEach((cell) => expect(chance(cell)).toBeCloseTo(risk, 12));
      [...known, ...found].forEach((cell) => expect(chance(cell)).toBe(1));
    }),
    { numRuns: 300 },
  );
});

test('a group’s numbers prove its cell by themselves, and none is spare', () => {
  const groups = fc
    .sample(positions(14), 3000)
    .map((each) => [each, hintFor(each).value])
    .filter(([, hint]) => hint?.rule === 'group');
  expect(groups.length).toBeGreaterThan(5);
  for (const [each, { numbers, known, reveal }] of groups) {
    const free = [...new Set(numbers.flatMap((cell) => around(each, cell)))].filter(
      (cell) => each.cells[cell] === null,
    );
    const mined = Array.from(
      { length: 2 ** free.length },
      (_, bits) => new Set([...known, ...reveal, ...free.filter((_, at) => (bits >> at) & 1)]),
    );
    const allowMine = (some) =>
      mined.some((layout) => some.every((at) => shownAt(each, layout, at) === each.cells[at]));
    expect(allowMine(numbers)).toBe(false);
    numbers.forEach((_, at) => expect(allowMine(numbers.toSpliced(at, 1))).toBe(true));
  }
});

test('hints alone clear a no-guess Expert board', () => {
  const size = { width: 30, height: 16, mines: 120 };
  const layout = new Set(unwrap(generateNoGuess({ ...size, start: 93, seed: 'hints' })));
  const cells = Array(480).fill(null);
  const flags = [];
  for (let hint = { reveal: [93], found: [] }; hint;) {
    expect([hint.rule === 'guess', hint.reveal.some((cell) => layout.has(cell))]).toEqual([
      false,
      false,
    ]);
    hint.reveal.forEach((cell) => (cells[cell] = shownAt(size, layout, cell)));
    flags.push(...hint.found);
    hint = hintFor({ ...size, cells }, { flags }).value;
  }
  expect(cells.filter((cell) => cell === null)).toHaveLength(120);
});

test.each([
  ['blunder', positionOf(1, '1#1#'), 1, 1, [3]],
  ['needless-guess', positionOf(1, '#1##'), 0, 0.5, [3]],
  ['bad-luck', positionOf(1, '#1#'), 2, 0.5, [0]],
])('a loss can be a %s', (verdict, position, exploded, risk, reveal) => {
  expect(unwrap(judgeLoss(position, [exploded]))).toMatchObject({
    verdict,
    risk,
    better: { reveal },
  });
});

test.each([
  [positionOf(1, '1#1#'), 1, [0]],
  [positionOf(2, '121', '###'), 5, [1]],
  [positionOf(2, '#1##'), 3, []],
])('a blunder names the numbers that gave it away (%#)', (position, fatal, some) => {
  const { verdict, proof } = unwrap(judgeLoss(position, [fatal]));
  expect([verdict, proof.length > 0]).toEqual(['blunder', some.length > 0]);
  expect(proof).toEqual(expect.arrayContaining(some));
});

test('a bad position is refused, and so is a loss on a safe cell', () => {
  expect(hintFor(positionOf(1, '12#')).reason).toBe('position-impossible');
  expect(hintFor(null).reason).toBe('bad-width');
  expect(judgeLoss(positionOf(1, '#1##'), [3]).reason).toBe('no-loss');
});
