import type { Outcome, Seat } from '@parlour/core';
import type { MemoryQuizConfig } from './config.ts';
import { budgetOf, guessesLeft, hasOwnBudgets, isAllFound } from './recall.ts';
import { isContest, ranking, scoresOf, type QuizScore } from './scores.ts';
import type { Guess, MemoryQuizState, Phase } from './state.ts';

export interface MemoryQuizView {
  config: MemoryQuizConfig;
  phase: Phase;
  /** The number being flashed. */
  showing: number | null;
  flashed: number;
  dueAt: number | null;
  /** In the order of display. A number is `null` until it is found or the round is over. */
  cards: { number: number | null; foundBy: Seat | null }[];
  /** The wrong guesses that the players share, or with `hasOwnBudgets` that each has. */
  budget: number;
  hasOwnBudgets?: boolean;
  /** Those left to this seat. A spectator sees the most that anyone has. */
  guessesLeft: number;
  /** One for each seat. */
  scores: QuizScore[];
  last: Guess | null;
  /** The match was begun under version 1 of the rules. */
  oldRules?: true;
}

/** Everyone sees the same, but for a rival's own `guessesLeft`. */
export function view(state: MemoryQuizState, seat: Seat | null): MemoryQuizView {
  const { config, phase, flashed, dueAt, cards, last, oldRules } = state;
  const seats = seat === null ? [...state.players.keys()] : [seat];
  return {
    config,
    phase,
    showing: phase === 'flashing' ? (cards[flashed - 1]?.number ?? null) : null,
    flashed,
    dueAt,
    cards: cards.map(({ number, foundBy }) => ({
      number: foundBy !== null || phase === 'results' ? number : null,
      foundBy,
    })),
    budget: budgetOf(state),
    hasOwnBudgets: hasOwnBudgets(state),
    guessesLeft: Math.max(...seats.map((each) => guessesLeft(state, each))),
    scores: scoresOf(state),
    last,
    ...(oldRules && { oldRules }),
  };
}

/** A team, or a player alone, wins by finding every number. Rivals win on points, if any was found. */
export function outcome(state: MemoryQuizState): Outcome | null {
  if (state.phase !== 'results') {
    return null;
  }
  const scored = { ...state, scores: scoresOf(state) };
  if (!isContest(scored)) {
    return { winners: isAllFound(state) ? [...state.players.keys()] : [] };
  }
  const isAnyFound = scored.scores.some(({ right }) => right > 0);
  const first = ranking(scored).filter(({ rank }) => isAnyFound && rank === 1);
  return { winners: first.map(({ seat }) => seat) };
}
