import type { MinesweeperView } from '@parlour/minesweeper';
import { measure, rankOf } from '@parlour/minesweeper/records';
import { useLanguage } from '@parlour/react';
import { useMemo, type ReactElement } from 'react';
import { pace, percent } from '../figures.ts';
import { useRecords } from '../records/use-records.ts';
import { useText } from '../text.ts';

/** A won game in one line: that it is a best, or else its figures, with efficiency where known. */
export function ScoreLine(props: { view: MinesweeperView; wasted?: number }): ReactElement {
  const { view, wasted } = props;
  const t = useText();
  const language = useLanguage();
  const [records] = useRecords();
  const { threeBV = 0, ms = 0, clicks = 1 } = useMemo(() => measure(view), [view]) ?? {};
  const score = t('scoreLine', { threeBV, pace: pace(threeBV, ms, language) });
  const isBest = rankOf(records, view) === 1;
  if (isBest || rankOf(records, view, 'without-flags') === 1) {
    return (
      <small>
        <mark>{t(isBest ? 'bestTime' : 'bestWithoutFlags')}</mark>
      </small>
    );
  }
  return (
    <small>
      {wasted === undefined
        ? score
        : `${score} · ${percent(threeBV / (clicks + wasted), language)}`}
    </small>
  );
}
