import { expect, test } from 'vitest';
import { neighbours } from './board.ts';
import { parseConfig, PRESETS } from './config.ts';
import { configForSeed } from './seeded.ts';

const seeded = (config, seed) => configForSeed(parseConfig(config).value, seed).value;

test.each([false, true])(
  'a seed gives a sound board with a clear start (noGuess: %s)',
  (noGuess) => {
    for (const seed of 'abcdefghij') {
      const config = seeded({ ...PRESETS.expert, noGuess }, seed);
      const opening = [config.start, ...neighbours(config, config.start)];
      expect(parseConfig(config)).toEqual({ ok: true, value: { ...config, noGuess } });
      expect(opening.filter((cell) => config.layout.includes(cell))).toEqual([]);
      expect(configForSeed(config, 'another').value).toBe(config);
    }
  },
);

test('a seed’s board never changes', () => {
  const { start, layout } = seeded(PRESETS.beginner, 'monday');
  expect([start, ...layout].join()).toMatchInlineSnapshot(`"25,18,20,28,32,46,48,62,67,70,72"`);
});
