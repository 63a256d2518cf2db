import type { Score, Seat } from '@parlour/core';
import type { MemoryQuizConfig } from './config.ts';
import { guessesLeft } from './recall.ts';
import type { MemoryQuizState } from './state.ts';

export interface QuizScore {
  right: number;
  wrong: number;
  /** Right guesses less half the wrong ones. */
  points: number;
  stopped: boolean;
  /** The wrong guesses that this seat may still make. */
  guessesLeft?: number;
}

interface Scored {
  config: MemoryQuizConfig;
  scores: QuizScore[];
}

export interface QuizStanding {
  seat: Seat;
  /** From 1. Equals share one. */
  rank: number;
}

export const scoresOf = (state: MemoryQuizState): QuizScore[] =>
  state.players.map(({ wrong, stopped }, seat) => {
    const right = state.cards.filter(({ foundBy }) => foundBy === seat).length;
    return {
      right,
      wrong,
      points: right - wrong / 2,
      stopped,
      guessesLeft: guessesLeft(state, seat),
    };
  });

/** Whether the players are rivals. One player alone has none. */
export const isContest = ({ config, scores }: Scored): boolean =>
  config.mode === 'competitive' && scores.length > 1;

/** What `ranking` goes by: the numbers found, less half a rival's wrong guesses. */
export function score(state: MemoryQuizState, seat: Seat): Score {
  const scores = scoresOf(state);
  const { right = 0, points = 0 } = scores[seat] ?? {};
  const isRival = isContest({ ...state, scores });
  return { points: isRival ? Math.max(points, 0) : right, outOf: state.cards.length };
}

/**
 * The seats from the best down: a team's by finds, and rivals by points. Rivals who have found
 * nothing come last, or sitting still would beat trying.
 */
export function ranking(view: Scored & { oldRules?: true }): QuizStanding[] {
  const compare = (a: QuizScore, b: QuizScore): number => {
    const byTrying = view.oldRules ? 0 : Math.sign(b.right) - Math.sign(a.right);
    return isContest(view) ? byTrying || b.points - a.points : b.right - a.right;
  };
  return view.scores
    .map((score, seat) => ({
      seat,
      rank: 1 + view.scores.filter((other) => compare(other, score) < 0).length,
    }))
    .sort((a, b) => a.rank - b.rank);
}
