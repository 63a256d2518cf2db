import { deal, defineGame, ok, parseWith, wholeNumber } from '@parlour/core';
import * as v from 'valibot';
import { answers } from './answers.ts';
import { LEVELS, parseConfig, supplyOf, type MemoryQuizConfig } from './config.ts';
import { COUNTDOWN_MS, flashNext } from './flashing.ts';
import { endRound, recall, seatsGuessing } from './recall.ts';
import { score } from './scores.ts';
import type { MemoryQuizMove, MemoryQuizState } from './state.ts';
import { outcome, view, type MemoryQuizView } from './view.ts';

const moveSchema = v.union([
  v.object({
    type: v.literal('guess'),
    number: wholeNumber(0, 9999),
    tentative: v.optional(v.boolean()),
  }),
  v.object({ type: v.picklist(['stop', 'stay']) }),
]);

export const memoryQuiz = defineGame<
  MemoryQuizConfig,
  MemoryQuizState,
  MemoryQuizMove,
  MemoryQuizView
>({
  id: 'memory-quiz',
  version: 2,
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
  play: (state, move, by, { now }) => recall(state, move, by, now),
  view,
  waitingFor: (state) => (state.phase === 'recall' ? seatsGuessing(state) : []),
  outcome,
  score,
  answers,
  // It counts down by itself.
  racing: { countdownMs: 0 },
  timer: {
    dueAt: ({ dueAt }) => dueAt,
    expire: (state, { now }) =>
      state.phase === 'recall' ? endRound(state) : flashNext(state, now),
  },
  migrate(stored) {
    const state = stored as MemoryQuizState;
    // Version 2 changed nothing for a player alone.
    return ok(state.players.length > 1 ? { ...state, oldRules: true } : state);
  },
  replayFrom: (start, { oldRules }) => (oldRules ? { ...start, oldRules } : start),
});
