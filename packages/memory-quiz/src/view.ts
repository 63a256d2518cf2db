import type { Outcome, Seat } from '@parlour/core';
import type { MemoryQuizConfig } from './config.ts';
import { budgetOf, guessesLeft, isAllFound } from './recall.ts';
import type { Guess, MemoryQuizState, Phase } from './state.ts';

export interface QuizScore {
  right: number;
  wrong: number;
  /** Right guesses less half the wrong ones. */
  points: number;
  stopped: boolean;
}

export interface MemoryQuizView {
  config: MemoryQuizConfig;
  phase: Phase;
  /** The number being flashed. */
  showing: number | null;
  flashed: number;
  dueAt: number | null;
  /** In the order of display. A number is `null` until it is found or the round is over. */
  cards: { number: number | null; foundBy: Seat | null }[];
  /** Wrong guesses that the players share. */
  budget: number;
  guessesLeft: number;
  /** One for each seat. */
  scores: QuizScore[];
  last: Guess | null;
}

const scoresOf = ({ players, cards }: MemoryQuizState): QuizScore[] =>
  players.map(({ wrong, stopped }, seat) => {
    const right = cards.filter(({ foundBy }) => foundBy === seat).length;
    return { right, wrong, points: right - wrong / 2, stopped };
  });

/** Everyone sees the same. */
export function view(state: MemoryQuizState): MemoryQuizView {
  const { config, phase, flashed, dueAt, cards, last } = state;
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
    guessesLeft: guessesLeft(state),
    scores: scoresOf(state),
    last,
  };
}

/** A team, or a player alone, wins by finding every number. Rivals win on points, if any was found. */
export function outcome(state: MemoryQuizState): Outcome | null {
  if (state.phase !== 'results') {
    return null;
  }
  const scores = scoresOf(state);
  const seats = scores.map((_, seat) => seat);
  if (state.config.mode === 'cooperative' || seats.length === 1) {
    return { winners: isAllFound(state) ? seats : [] };
  }
  const most = Math.max(...scores.map(({ points }) => points));
  const isAnyFound = scores.some(({ right }) => right > 0);
  return { winners: seats.filter((seat) => isAnyFound && scores[seat]?.points === most) };
}
