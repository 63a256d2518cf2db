import type { MinesweeperView } from '@parlour/minesweeper';
import { Button, IconButton, useLanguage } from '@parlour/react';
import { History } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../text.ts';
import { useVerdict } from './news.tsx';
import { ScoreLine } from './score-line.tsx';
import { againstTimeToBeat } from './time-to-beat.ts';

interface ResultProps {
  view: MinesweeperView;
  wasted?: number;
  onReview: () => void;
  /** More buttons. */
  children?: ReactNode;
}

/** What the footer holds while a game's end is celebrated, or mourned. */
export function Result({ view, wasted, onReview, children }: ResultProps): ReactElement {
  const t = useText();
  const against = againstTimeToBeat(view, t, useLanguage());
  const isWon = view.status === 'won';
  return (
    <>
      <p className="parlour-ms-status">
        <strong>{useVerdict(view)}</strong>
        {against ? <small>{against}</small> : isWon && <ScoreLine {...{ view, wasted }} />}
      </p>
      {children}
      {/* A second line leaves no room for the word. */}
      {isWon || against ? (
        <IconButton label={t('review')} onClick={onReview}>
          <History />
        </IconButton>
      ) : (
        <Button aria-label={t('review')} onClick={onReview}>
          <History />
          <span>{t('review')}</span>
        </Button>
      )}
    </>
  );
}
