import type { MinesweeperView } from '@parlour/minesweeper';
import { measure, rankOf } from '@parlour/minesweeper/records';
import { Button, useLanguage } from '@parlour/react';
import { History } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { pace, percent } from '../figures.ts';
import { useRecords } from '../records/use-records.ts';
import { useText } from '../text.ts';
import { useVerdict } from './news.tsx';

interface ResultProps {
  view: MinesweeperView;
  wasted?: number;
  onReview: () => void;
}

/** A won game's figures, in one line. The last is its efficiency, where that is known. */
function ScoreLine({ view, wasted }: ResultProps): ReactElement {
  const t = useText();
  const language = useLanguage();
  const [records] = useRecords();
  const { threeBV = 0, ms = 0, clicks = 1 } = useMemo(() => measure(view), [view]) ?? {};
  const score = t('scoreLine', { threeBV, pace: pace(threeBV, ms, language) });
  return (
    <>
      {rankOf(records, view) === 1 && <mark>{t('bestTime')}</mark>}
      <small>
        {wasted === undefined
          ? score
          : `${score} · ${percent(threeBV / (clicks + wasted), language)}`}
      </small>
    </>
  );
}

/** What the footer holds while a game's end is celebrated, or mourned. */
export function Result(props: ResultProps): ReactElement {
  const { view, onReview } = props;
  const t = useText();
  return (
    <>
      <p className="parlour-ms-status">
        <strong>{useVerdict(view)}</strong>
        {view.status === 'won' && <ScoreLine {...props} />}
      </p>
      <Button aria-label={t('review')} onClick={onReview}>
        <History />
        <span>{t('review')}</span>
      </Button>
    </>
  );
}
