import { expect, test } from 'vitest';
import { race } from './fixtures/race.ts';
import { ok } from './index.ts';
import { checkConformance } from './testing.ts';

const options = {
  chooseMove: (_state, _seat, random) => (random() < 0.2 ? null : { type: 'roll' }),
};

test('a sound game passes', () => {
  expect(checkConformance(race, options).matches).toBe(6);
});

let outside = 0;

test.each([
  ['mutation', { play: (state) => ok(Object.assign(state, { turn: 1 })) }, 'read only'],
  ['outside chance', { play: (state) => ok({ ...state, goal: 99 + outside++ }) }, 'deterministic'],
  ['a Set in the state', { play: (state) => ok({ ...state, seen: new Set() }) }, 'plain JSON'],
  ['undefined in a view', { view: () => ({ turn: undefined }) }, 'plain JSON'],
  ['accepted junk', { parseMove: ok }, 'junk move'],
  [
    'a parser that throws',
    { parseConfig: (input) => ok({ goal: input.goal ?? 9 }) },
    'Cannot read',
  ],
  ['a stuck match', { waitingFor: () => [], timer: undefined }, 'stuck'],
  ['an endless match', { play: ok }, 'does not end'],
  ['a score above its outOf', { score: () => ({ points: 2, outOf: 1 }) }, 'the score'],
  ['a score out of nothing', { score: () => ({ points: 0, outOf: 0 }) }, 'the score'],
  ['a score that is no number', { score: () => ({ points: NaN, outOf: 1 }) }, 'the score'],
  ['a phantom seat', { waitingFor: () => [8] }, 'does not exist'],
])('it catches %s', (_name, fault, message) => {
  expect(() => checkConformance({ ...race, ...fault }, options)).toThrow(message);
});
