import type { MinesweeperView } from '@parlour/minesweeper';
import { measure, rankOf, tableOf } from '@parlour/minesweeper/records';
import { freeMove, type Loss } from '@parlour/minesweeper/solver';
import { Button, useBeforePaint, useFeatures, useLanguage } from '@parlour/react';
import { Fragment, useMemo, type ReactElement } from 'react';
import { notedCells, theMove, whatToReveal, whyAMine, type Advice } from '../coach/advice.ts';
import { Balloon } from '../coach/balloon.tsx';
import type { CellNote } from '../board/note.ts';
import { exactSeconds, pace, percent, roundedRisk } from '../figures.ts';
import type { Grid } from '../board/layout.ts';
import { useVerdict } from '../play/news.tsx';
import { againstTimeToBeat } from '../play/time-to-beat.ts';
import { useText, type Text } from '../text.ts';
import { useAnswer } from '../coach/use-answer.ts';
import { useRecords } from '../records/use-records.ts';
import { AfterGameButtons, type AfterGame } from './after-game.tsx';
import type { Review } from './use-review.ts';

function Figures({ view, wasted }: { view: MinesweeperView; wasted?: number }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const {
    ms = 0,
    clicks = 1,
    threeBV = 0,
    cleared = 0,
  } = useMemo(() => measure(view), [view]) ?? {};
  const table = tableOf(view);
  const [records] = useRecords();
  const keepsRecords = useFeatures().records;
  const rank = rankOf(records, view);
  const rankWithoutFlags = rankOf(records, view, 'without-flags');
  const places = [
    rank > 0 && t('rank', { rank }),
    rankWithoutFlags > 0 && t('rankWithoutFlags', { rank: rankWithoutFlags }),
  ];
  const against = againstTimeToBeat(view, t, language);
  const figures = {
    time: t('inSeconds', { seconds: exactSeconds(ms, language) }),
    clicks: clicks + (wasted ?? 0),
    threeBV: cleared < threeBV ? `${cleared} / ${threeBV}` : threeBV,
    pace: pace(cleared, ms, language),
    ...(wasted !== undefined && { efficiency: percent(cleared / (clicks + wasted), language) }),
    throughput: percent(cleared / clicks, language),
  };
  return (
    <>
      <dl>
        {Object.entries(figures).map(([key, figure]) => (
          <Fragment key={key}>
            <dt>{t(key as keyof typeof figures)}</dt>
            <dd>{figure}</dd>
          </Fragment>
        ))}
      </dl>
      {against && <p className="parlour-ms-against">{against}</p>}
      {view.status === 'won' && keepsRecords && !against && (
        <small>{table.ok ? places.filter(Boolean).join(' ') : t.reason(table.reason)}</small>
      )}
    </>
  );
}

function judgement({ risk, better }: Loss, t: Text, language: string): Advice {
  const chance = (of: number): { risk: string } => ({ risk: percent(roundedRisk(of), language) });
  const fault = risk === 1 ? t('wasCertain') : t('wasRisky', chance(risk));
  if (better.rule !== 'guess') {
    const count = better.reveal.length;
    return { ...whatToReveal(better, t), words: [fault, t('wasSafe', { count })] };
  }
  return risk <= better.risk + 1e-9
    ? { words: [fault, t('wasBest')], notes: [] }
    : { ...whatToReveal(better, t), words: [fault, t('wasBetter', chance(better.risk))] };
}

interface PostMortemProps {
  view: MinesweeperView;
  review: Review;
  grid: Grid;
  wasted?: number;
  onNotes: (notes: CellNote[] | undefined) => void;
  onOpen: (window: AfterGame) => void;
  onClose: () => void;
}

/** At a game's end, its figures and why it was lost. At any earlier move, what could be known. */
export function PostMortem(props: PostMortemProps): ReactElement {
  const { view, review, grid, wasted, onNotes, onOpen, onClose } = props;
  const t = useText();
  const language = useLanguage();
  const past = review.past?.view;
  const before = view.status === 'lost' ? review.beforeLast : null;
  const judged = useAnswer<'loss'>(before && ['loss', [before, view]]);
  const hint = useAnswer<'hint'>(past && !freeMove(past) ? ['hint', [past]] : null);
  const loss = judged?.ok ? judged.value : null;
  const exploded = view.cells.flatMap((shown, cell) => (shown === 'exploded' ? [cell] : []));

  const advice = useMemo((): Advice => {
    const answer = past ? hint : judged;
    const free = past && freeMove(past);
    const isFatal = loss && past?.clicks === before?.clicks;
    if (!past && loss) {
      return judgement(loss, t, language);
    }
    if (past && isFatal && loss.verdict === 'blunder') {
      return whyAMine(loss, past, t);
    }
    if (free) {
      return { words: [t(free)], notes: [] };
    }
    const step = isFatal ? loss.better : hint?.ok && hint.value;
    if (past && step) {
      return theMove(step, past, t, language);
    }
    const waiting = past || before ? t('thinking') : '';
    return { words: [(answer?.ok === false && t.reason(answer.reason)) || waiting], notes: [] };
  }, [past, before, hint, judged, loss, t, language]);
  useBeforePaint(() => {
    onNotes(advice.notes);
    return () => onNotes(undefined);
  }, [advice, onNotes]);

  const result = useVerdict(view);
  const title = past ? undefined : loss ? t(loss.verdict) : result;
  return (
    <Balloon
      {...{ grid, title, advice, onClose }}
      mayShrinkBoard
      inSight={[...(past ? [] : exploded), ...notedCells(advice)]}
    >
      {!past && loss && loss.verdict !== 'bad-luck' && (
        <Button onClick={() => review.goTo(review.step - 1)}>{t('why')}</Button>
      )}
      {!past && <Figures view={view} wasted={wasted} />}
      {!past && (
        <div className="parlour-ms-pair">
          <AfterGameButtons onOpen={onOpen} />
        </div>
      )}
    </Balloon>
  );
}
