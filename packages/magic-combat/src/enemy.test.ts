import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseEnemy } from './index.ts';

const troll = { name: 'Troll', magicType: ['Earth', 'Trees'], physicality: 'Heavy' };

test('defaults are filled in, labels become ids and unknown fields are dropped', () => {
  expect(
    parseEnemy({ name: 'Imp', magicType: 'Storm', physicality: 'light', hat: 1 }).value,
  ).toEqual({
    name: 'Imp',
    magicType: ['Lightning'],
    physicality: 'Light',
    description: '',
    lives: 1,
    powerBonus: 0,
    magicConfig: {
      givesWeakness: [true],
      givesBonus: [true],
      weaknessesCompound: true,
      strengthsCompound: true,
    },
  });
});

test('inside a given magicConfig, a missing flag or entry is false', () => {
  const magicConfig = { givesWeakness: [true], givesBonus: [null, true, true] };
  expect(parseEnemy({ ...troll, magicConfig }).value.magicConfig).toEqual({
    givesWeakness: [true, false],
    givesBonus: [false, true],
    weaknessesCompound: false,
    strengthsCompound: false,
  });
});

test('quoted numbers, negative power and nulls are taken', () => {
  const loose = { ...troll, lives: '3', powerBonus: -1, description: null, magicConfig: null };
  expect(parseEnemy(loose).value).toMatchObject({ lives: 3, powerBonus: -1, description: '' });
});

test.each([
  [{ magicType: ['Water', 'Ice'] }, 'magicType', /^"Ice" is not an element\. Use one of Water/],
  [{ magicType: 'constructor' }, 'magicType', /^"constructor" is not an element/],
  [{ magicType: [] }, 'magicType', /missing/],
  [{ magicType: Array(21).fill('Fire') }, 'magicType', /at most 20/],
  [{ name: ' ' }, 'name', /missing/],
  [{ name: 'n'.repeat(201) }, 'name', /Shorten it to 200/],
  [{ description: ['a'] }, 'description', /a list is not text/],
  [{ physicality: 'Huge' }, 'physicality', /"Huge".*Light, Medium or Heavy/],
  [{ lives: 0 }, 'lives', /^0 .* from 1 to 999/],
  [{ powerBonus: 1.5 }, 'powerBonus', /^1\.5 .* whole number/],
  [{ magicConfig: true }, 'magicConfig', /Leave it out/],
  [{ magicConfig: { givesWeakness: [] } }, 'magicConfig.givesBonus', /missing.*\[true, true\]/],
  [
    { magicConfig: { givesWeakness: ['false'], givesBonus: [] } },
    'magicConfig.givesWeakness',
    /without quotes/,
  ],
])('%j is a fault in %s', (fields, field, problem) => {
  expect(parseEnemy({ ...troll, ...fields })).toEqual({
    ok: false,
    faults: [{ field, problem: expect.stringMatching(problem) }],
  });
});

test('every fault is listed at once', () => {
  expect(parseEnemy({}).faults.map(({ field }) => field)).toEqual([
    'name',
    'magicType',
    'physicality',
  ]);
});

test('whatever is in a field, the answer is faults or an enemy that reads back as itself', () => {
  const fields = fc.constantFrom(...Object.keys(parseEnemy(troll).value));
  fc.assert(
    fc.property(fields, fc.anything(), (field, junk) => {
      for (const parsed of [parseEnemy({ ...troll, [field]: junk }), parseEnemy(junk)]) {
        if (parsed.ok) {
          expect(parseEnemy(JSON.parse(JSON.stringify(parsed.value)))).toEqual(parsed);
        } else {
          expect(parsed.faults).not.toHaveLength(0);
        }
      }
    }),
    { numRuns: 500, examples: [['powerBonus', -0]] },
  );
});
