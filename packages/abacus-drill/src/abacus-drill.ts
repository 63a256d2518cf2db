import {
  defineGame,
  nameSlip,
  ok,
  parseSettings,
  parseWith,
  refuse,
  wholeNumber,
  type Answer,
} from '@parlour/core';
import * as v from 'valibot';
import type {
  AbacusDrillConfig,
  AbacusDrillMove,
  AbacusDrillState,
  AbacusDrillView,
  Attempt,
  Task,
} from './state.ts';
import { dealNumbers, STEPS } from './steps.ts';

/** A missed number comes back after this many others, which is within the shortest run. */
const COMES_BACK_AFTER = 2;
export const RUN = { min: 3, max: 15 } as const;
/** A round that is not passed in this many runs' worth of questions stops, for a rest. */
const MOST_RUNS = 6;
/** In this order, a number that is every second question meets both tasks. */
const BOTH: Task[] = ['read', 'set', 'set', 'read'];

const configSchema = v.object({
  step: v.optional(v.picklist(STEPS), 'ones'),
  task: v.optional(v.picklist(['read', 'set', 'both']), 'both'),
  run: v.optional(wholeNumber(RUN.min, RUN.max), 5),
});

const moveSchema = v.variant('type', [
  v.object({ type: v.literal('answer'), number: wholeNumber(0, 999) }),
  v.object({ type: v.literal('next') }),
]);

export const isRight = ({ number, given }: Attempt): boolean => number === given;

/** The run of right answers that stood after each attempt. */
function streaksOf(attempts: Attempt[]): number[] {
  let streak = 0;
  return attempts.map((attempt) => (streak = isRight(attempt) ? streak + 1 : 0));
}

const streakOf = (attempts: Attempt[]): number => streaksOf(attempts).at(-1) ?? 0;
const isOver = ({ phase }: AbacusDrillState): boolean => phase === 'passed' || phase === 'stopped';

function askNext(state: AbacusDrillState, now: number): AbacusDrillState {
  const isSpent = state.attempts.length >= state.config.run * MOST_RUNS;
  return { ...state, phase: isSpent ? 'stopped' : 'question', askedAt: now };
}

function answer(state: AbacusDrillState, given: number, now: number): AbacusDrillState {
  const [question, ...questions] = state.questions;
  if (!question) {
    throw new Error('The drill has run out of questions.');
  }
  const attempts = [...state.attempts, { ...question, given, ms: now - state.askedAt }];
  if (given !== question.number) {
    questions.splice(COMES_BACK_AFTER, 0, question);
    return { ...state, phase: 'mistake', questions, attempts };
  }
  const next = { ...state, questions, attempts };
  return streakOf(attempts) >= state.config.run ? { ...next, phase: 'passed' } : askNext(next, now);
}

function answerOf(attempt: Attempt): Answer {
  const { number, given, ms } = attempt;
  const slip = nameSlip(number, given);
  return {
    item: String(number),
    given: String(given),
    right: isRight(attempt),
    ms,
    ...(slip && { slip }),
  };
}

export const abacusDrill = defineGame<
  AbacusDrillConfig,
  AbacusDrillState,
  AbacusDrillMove,
  AbacusDrillView
>({
  id: 'abacus-drill',
  version: 1,
  seats: { min: 1, max: 1 },
  parseConfig: (input) => parseSettings(configSchema, input),
  parseMove: (input) => parseWith(moveSchema, input, 'bad-move'),
  setup: (config, _seats, { now, random }) => ({
    config,
    phase: 'demonstration',
    questions: dealNumbers(config.step, config.run * MOST_RUNS, random).map((number, at) => ({
      task: config.task === 'both' ? (BOTH[at % BOTH.length] as Task) : config.task,
      number,
    })),
    attempts: [],
    askedAt: now,
  }),
  play(state, move, by, { now }) {
    if (by !== 0) {
      return refuse('not-your-turn');
    }
    if (move.type === 'answer') {
      return state.phase === 'question'
        ? ok(answer(state, move.number, now))
        : refuse('no-question');
    }
    return state.phase === 'question' ? refuse('answer-first') : ok(askNext(state, now));
  },
  view: ({ config, phase, questions, attempts }) => ({
    config,
    phase,
    question: (phase === 'question' && questions[0]) || null,
    attempts,
    streak: streakOf(attempts),
  }),
  waitingFor: (state) => (isOver(state) ? [] : [0]),
  outcome: (state) => (isOver(state) ? { winners: state.phase === 'passed' ? [0] : [] } : null),
  score: ({ attempts, config }) => ({
    points: Math.max(0, ...streaksOf(attempts)),
    outOf: config.run,
  }),
  answers: (before, after) => after.attempts.slice(before.attempts.length).map(answerOf),
});
