import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal, seededRandom } from './random.ts';

test('draws are pinned', () => {
  expect(Array.from({ length: 6 }, seededRandom('parlour'))).toMatchInlineSnapshot(`
    [
      0.861433618574448,
      0.32401654252241785,
      0.7639379244865051,
      0.7050858546867291,
      0.6312575612378774,
      0.7232955122731475,
    ]
  `);
});

test("any draw agrees with Node's SHA-256", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(1e6), (seed, drawn) => {
      const hash = createHash('sha256')
        .update(`${seed}:${drawn >> 2}`)
        .digest();
      const bits = hash.readBigUInt64BE((drawn % 4) * 8) >> 11n;
      expect(seededRandom(seed, drawn)()).toBe(Number(bits) / 2 ** 53);
    }),
  );
});

test('a shuffle gives each order equally often', () => {
  const random = seededRandom('fair');
  const counts = new Map();
  for (let run = 0; run < 6000; run += 1) {
    const order = deal(['a', 'b', 'c'], random).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) {
    expect(Math.abs(count - 1000)).toBeLessThan(100);
  }
});
