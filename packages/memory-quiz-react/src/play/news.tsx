import type { Player, Seat } from '@parlour/core';
import type { MemoryQuizView } from '@parlour/memory-quiz';
import { useExplanation, usePlayerNames } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

interface NewsProps {
  view: MemoryQuizView;
  players: Player[];
  /** The seat that is answering on this device. */
  seat: Seat | undefined;
  refusal: string | null;
}

/** What the latest guess came to, and who is out of the round. */
export function News({ view, players, seat, refusal }: NewsProps): ReactElement {
  const { last, scores, hasOwnBudgets, phase } = view;
  const t = useText();
  const explain = useExplanation(t);
  const nameOf = usePlayerNames(players);
  const isOver = phase === 'results';
  const isRivals = hasOwnBudgets && last?.verdict === 'wrong' && last.seat !== seat;
  const stopped = scores.filter((score) => score.stopped || score.guessesLeft === 0).length;
  const news = [
    last &&
      t(isRivals ? 'wrongBy' : last.verdict, {
        number: last.number,
        name: nameOf(last.seat),
        left: scores[last.seat]?.guessesLeft ?? view.guessesLeft,
      }),
    isOver ? t('over') : stopped > 0 && t('stopped', { stopped, seats: scores.length }),
  ];
  const refused = refusal && !isOver && explain(refusal);
  return (
    <p role="status" className="parlour-quiz-news" data-verdict={refused ? 'wrong' : last?.verdict}>
      {refused || news.filter(Boolean).join(' ')}
    </p>
  );
}
