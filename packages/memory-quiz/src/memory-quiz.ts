import { deal, defineGame, parseWith, wholeNumber } from '@parlour/core';
import * as v from 'valibot';
import { LEVELS, parseConfig, supplyOf, type MemoryQuizConfig } from './config.ts';
import { COUNTDOWN_MS, flashNext } from './flashing.ts';
import { recall } from './recall.ts';
import type { MemoryQuizMove, MemoryQuizState } from './state.ts';
import { outcome, view, type MemoryQuizView } from './view.ts';

const moveSchema = v.union([
  v.object({
    type: v.literal('guess'),
    number: wholeNumber(0, 9999),
    tentative: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('stop') }),
]);

export const memoryQuiz = defineGame<
  MemoryQuizConfig,
  MemoryQuizState,
  MemoryQuizMove,
  MemoryQuizView
>({
  id: 'memory-quiz',
  version: 1,
  seats: { min: 1, max: 8 },
  parseConfig,
  parseMove: (input) => parseWith(moveSchema, input, 'bad-move'),
  setup(config, seats, { now, random }) {
    const { difficulty, count } = config;
    const numbers = Array.from(
      { length: supplyOf(difficulty) },
      (_, at) => LEVELS[difficulty].min + at,
    );
    return {
      config,
      phase: 'countdown',
      cards: deal(numbers, random, count).map((number) => ({ number, foundBy: null })),
      flashed: 0,
      dueAt: now + COUNTDOWN_MS,
      players: Array.from({ length: seats }, () => ({ wrong: 0, stopped: false })),
      last: null,
    };
  },
  play: recall,
  view,
  waitingFor: ({ phase, players }) =>
    phase === 'recall' ? players.flatMap(({ stopped }, seat) => (stopped ? [] : [seat])) : [],
  outcome,
  timer: { dueAt: ({ dueAt }) => dueAt, expire: (state, { now }) => flashNext(state, now) },
});
