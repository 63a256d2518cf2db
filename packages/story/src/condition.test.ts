import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds, isRight, parseCondition } from './index.ts';

const NAMES = new Map([
  ['a', 1],
  ['coins', 3],
  ['brass key', 1],
  ['schlüssel', 1],
]);

test.each([
  ['a', true],
  ['b', false],
  ['constructor', false],
  ['NOT b AND a', true],
  ['not a and b', false],
  ['a or b and b', true],
  ['(a or b) and b', false],
  ['not coins >= 4', true],
  ['coins>=3', true],
  ['coins ≥ 4', false],
  ['coins == 3 and coins != 2 and coins <= 3', true],
  ['coins < 3 or coins > 3', false],
  ['coins > a and b > –1', true],
  ['Brass  Key and Schlüssel', true],
])('%s is %s', (text, truth) => {
  expect(holds(parseCondition(text).value, NAMES)).toBe(truth);
});

test.each(['', 'a and', '3', 'a >', '(a', 'a && b', 'alert(1)', 'a.b', '('.repeat(9999)])(
  '"%.20s" is refused',
  (text) => {
    expect(parseCondition(text).ok).toBe(false);
  },
);

test('any text is read or refused', () => {
  const tokens = fc.array(
    fc.constantFrom('a', 'not', 'and', 'or', '(', ')', '>', '=', '2', '-', '"'),
  );
  fc.assert(
    fc.property(tokens, (list) => {
      const parsed = parseCondition(list.join(' '));
      expect(parsed.ok ? typeof holds(parsed.value, NAMES) : 'boolean').toBe('boolean');
    }),
  );
});

test.each([
  ['a river', ' A  River! ', true],
  ['Éclair', 'eclair', true],
  ['Straße', 'STRASSE', true],
  ['o’clock', "o'clock", true],
  ['light-house', 'lighthouse', true],
  ['1,000', '1000', true],
  ['3.5', '3,5', true],
  ['?', '?', true],
  ['?', '', false],
  ['3.5', '35', false],
  ['-4', '4', false],
  ['river', 'rivers', false],
])('the answer %s, typed as "%s", is %s', (answer, typed, truth) => {
  expect(isRight({ kind: 'riddle', answers: ['other', answer] }, typed)).toBe(truth);
});
