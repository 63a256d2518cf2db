import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeLeniently, formatAddress, parseAddress } from './index.ts';

test('links count chapters from 1', () => {
  expect(formatAddress({ chapter: 2 })).toBe('#chapter=3');
  expect(parseAddress('#chapter=3&at=1.5', 3)).toEqual({ chapter: 2, at: 1.5 });
});

test('any address survives being a link', () => {
  const address = fc.record(
    {
      chapter: fc.nat(99),
      at: fc.double({ min: 0, max: 1e4, noNaN: true }),
      find: fc.string({ unit: 'grapheme', minLength: 1 }),
    },
    { requiredKeys: ['chapter'] },
  );
  fc.assert(
    fc.property(
      address,
      (each) => void expect(parseAddress(formatAddress(each), 100)).toEqual(each),
    ),
  );
});

test.each([
  '',
  '#note-1',
  '#chapter=0',
  '#chapter=4',
  '#chapter=1.5',
  '#chapter=x',
  '#subchapter=1',
])('"%s" names none of three tabs', (hash) => expect(parseAddress(hash, 3)).toBe(null));

test.each(['-1', 'x', 'Infinity'])('at=%s is ignored', (at) => {
  expect(parseAddress(`#chapter=1&at=${at}`, 3)).toEqual({ chapter: 0 });
});

test('a stray percent sign does not stop the rest from being decoded', () => {
  expect(decodeLeniently('100%%20B%C3%A4r %E4 %2520')).toBe('100% Bär %E4 %20');
});
