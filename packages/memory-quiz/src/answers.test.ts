import { checkRace } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { memoryQuiz as game } from './index.ts';

test('a race keeps the contract', () => {
  const chooseMove = ({ cards }, _seat, random) =>
    random() < 0.1
      ? { type: 'stop' }
      : { type: 'guess', number: cards[Math.floor(random() * 8)]?.number ?? 0 };
  expect(checkRace(game, { chooseMove }).matches).toBe(3);
});

test('answers name each guess, the slip behind it, and what was never found', () => {
  const ctx = { now: 0, random: () => 0 };
  const cards = [27, 80].map((number) => ({ number, foundBy: null }));
  let state = { ...game.setup(game.parseConfig({}).value, 1, ctx), phase: 'recall', cards };
  const moves = [72, 44, 80, 80].map((number) => ({ type: 'guess', number }));
  const answers = [...moves, { type: 'stop' }].flatMap((move) => {
    const before = state;
    state = game.play(state, move, 0, ctx).value;
    return game.answers(before, state, 0);
  });
  expect(answers).toEqual([
    { item: '27', given: '72', right: false, slip: 'rods-swapped' },
    { item: null, given: '44', right: false },
    { item: '80', given: '80', right: true },
    { item: '27', given: null, right: false },
  ]);
});
