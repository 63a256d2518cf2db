import type { MinesweeperView } from '@parlour/minesweeper';
import { idOf, measure, withGame } from '@parlour/minesweeper/records';
import { Button, LateStyles, useLanguage } from '@parlour/react';
import { History } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { pace, percent } from './figures.ts';
import { useVerdict } from './news.tsx';
import { useText } from './text.ts';
import { useRank, useRecords } from './use-records.ts';
import { useTries } from './use-tries.ts';

const STYLES = /* CSS */ `
  .parlour-ms-status:has(> small) { flex-wrap: wrap; gap: 1px 6px; align-content: center; overflow: clip; }
  .parlour-ms-status > small { inline-size: 100%; font-size: 12px; }
`;

/** Enters a finished game in the records. */
export function Scorekeeper({ view }: { view: MinesweeperView }): null {
  const [records, store] = useRecords();
  const tries = useTries();
  const entered = useRef<MinesweeperView | null>(null);
  useEffect(() => {
    if (entered.current !== view) {
      entered.current = view;
      const next = withGame(records, view, Math.floor(Date.now() / 1000));
      const id = idOf(view.layout ?? []);
      // A link can claim to be the daily board.
      if (next !== records && (view.origin !== 'daily' || id === tries.daily)) {
        store(next);
      }
      if (view.origin === 'given' || view.origin === 'opened') {
        tries.add(id);
      }
    }
  }, [view, records, store, tries]);
  return null;
}

/** A won game's figures, in one line. */
function ScoreLine({ view }: { view: MinesweeperView }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const { threeBV = 0, ms = 0, clicks = 1 } = useMemo(() => measure(view), [view]) ?? {};
  const efficiency = percent(threeBV / clicks, language);
  return (
    <>
      <LateStyles css={STYLES} />
      {useRank(view) === 1 && <mark>{t('bestTime')}</mark>}
      <small>{t('scoreLine', { threeBV, efficiency, pace: pace(threeBV, ms, language) })}</small>
    </>
  );
}

interface ResultProps {
  view: MinesweeperView;
  onReview: () => void;
}

/** What the footer holds while a game's end is celebrated, or mourned. */
export function Result({ view, onReview }: ResultProps): ReactElement {
  const t = useText();
  return (
    <>
      <p className="parlour-ms-status">
        <strong>{useVerdict(view)}</strong>
        {view.status === 'won' && <ScoreLine view={view} />}
      </p>
      <Button aria-label={t('review')} onClick={onReview}>
        <History />
        <span>{t('review')}</span>
      </Button>
    </>
  );
}
