import type { MinesweeperView } from '@parlour/minesweeper';
import { measure, tableOf } from '@parlour/minesweeper/records';
import type { Hint, Loss } from '@parlour/minesweeper/solver';
import { Button, LateStyles, useBeforePaint, useLanguage } from '@parlour/react';
import { Fragment, useMemo, type ReactElement } from 'react';
import { notedCells, theMove, whatToReveal, whyAMine, type Advice } from './advice.ts';
import { Balloon } from './balloon.tsx';
import type { CellNote } from './board.tsx';
import { COACH_STYLES } from './coach-styles.ts';
import { type CoachText } from './coach-text.ts';
import { decimal, pace, percent, roundedRisk } from './figures.ts';
import type { Grid } from './layout.ts';
import { useVerdict } from './news.tsx';
import { useText } from './text.ts';
import { cellsThatAre, freeMove, hintQuestion, positionOf, useAnswer } from './use-answer.ts';
import { useRank } from './use-records.ts';
import type { Review } from './use-review.ts';

function Figures({ view }: { view: MinesweeperView }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const {
    ms = 0,
    clicks = 1,
    threeBV = 0,
    cleared = 0,
  } = useMemo(() => measure(view), [view]) ?? {};
  const table = tableOf(view);
  const rank = useRank(view);
  const figures = {
    time: t('inSeconds', { seconds: decimal(ms / 1000, 3, language) }),
    clicks,
    threeBV: cleared < threeBV ? `${cleared} / ${threeBV}` : threeBV,
    pace: pace(cleared, ms, language),
    efficiency: percent(cleared / clicks, language),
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
      {view.status === 'won' && (
        <small>{table.ok ? rank > 0 && t('rank', { rank }) : t.reason(table.reason)}</small>
      )}
    </>
  );
}

function judgement({ risk, better }: Loss, t: CoachText, language: string): Advice {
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

/** With the marked start still covered, no guess was needed. */
function pastTheStart(loss: Loss, before: MinesweeperView): Loss {
  const reveal = [before.start ?? 0];
  const better: Hint = { rule: 'full', reveal, numbers: [], known: [], found: [], risk: 0 };
  const verdict = loss.verdict === 'blunder' ? 'blunder' : 'needless-guess';
  return freeMove(before) ? { ...loss, verdict, better } : loss;
}

interface PostMortemProps {
  view: MinesweeperView;
  review: Review;
  grid: Grid;
  onNotes: (notes: CellNote[] | undefined) => void;
  onClose: () => void;
}

/** At a game's end, its figures and why it was lost. At any earlier move, what could be known. */
export function PostMortem(props: PostMortemProps): ReactElement {
  const { view, review, grid, onNotes, onClose } = props;
  const t = useText();
  const language = useLanguage();
  const past = review.past?.view;
  const before = view.status === 'lost' ? review.beforeLast : null;
  const exploded = cellsThatAre(view, 'exploded');
  const judged = useAnswer<'loss'>(
    before && ['loss', [positionOf(before), exploded, cellsThatAre(before, 'flagged')]],
  ).answer;
  const hint = useAnswer(past && !freeMove(past) ? hintQuestion(past) : null).answer;
  const loss = useMemo(
    () => (judged?.ok && before ? pastTheStart(judged.value, before) : null),
    [judged, before],
  );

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
      inSight={[...(past ? [] : exploded), ...notedCells(advice)]}
    >
      <LateStyles css={COACH_STYLES} />
      {!past && loss && loss.verdict !== 'bad-luck' && (
        <Button onClick={() => review.goTo(review.step - 1)}>{t('why')}</Button>
      )}
      {!past && <Figures view={view} />}
    </Balloon>
  );
}
