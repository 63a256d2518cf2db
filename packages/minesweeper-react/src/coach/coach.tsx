import { tableOf } from '@parlour/minesweeper/records';
import { freeMove, positionOf } from '@parlour/minesweeper/solver';
import {
  Button,
  Confirm,
  useBeforePaint,
  useFeatures,
  useLanguage,
  useSnapshot,
} from '@parlour/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { notedCells, oddsNoter, theMove, whereToLook, type Advice } from './advice.ts';
import { Balloon } from './balloon.tsx';
import type { CellNote } from '../board/note.ts';
import type { Grid } from '../board/layout.ts';
import type { MinesweeperSession } from '../session.ts';
import { useText } from '../text.ts';
import type { Aids } from './use-aids.ts';
import { useAnswer } from './use-answer.ts';

interface CoachProps {
  session: MinesweeperSession;
  grid: Grid;
  aids: Aids;
  onNotes: (notes: CellNote[] | undefined) => void;
}

/** Hints and the overlay of chances, during a game. */
export function Coach({ session, grid, aids, onNotes }: CoachProps): ReactElement | null {
  const { view, paused } = useSnapshot(session);
  const { hintStep, showsOdds } = aids;
  const t = useText();
  const language = useLanguage();

  const free = freeMove(view);
  const mayAsk = view.assisted && !free;

  // Nothing is shown until the game has been marked, on every device that plays it.
  const owesMark = !free && !view.assisted && !paused;
  const { records } = useFeatures();
  const costsRecord = records && owesMark && tableOf(view).ok;
  useEffect(() => {
    if (owesMark && !costsRecord) {
      void session.send({ type: 'assist' });
    }
  }, [owesMark, costsRecord, session]);

  const hint = useAnswer<'hint'>(mayAsk && hintStep > 0 ? ['hint', [view]] : null);
  const newOdds = useAnswer<'odds'>(mayAsk && showsOdds ? ['odds', [positionOf(view)]] : null);
  // The last move's chances stay until this one's come, or the overlay would flicker.
  const [odds, setOdds] = useState(newOdds);
  if (odds !== newOdds && (newOdds || !showsOdds)) {
    setOdds(newOdds);
  }

  const advice = useMemo((): Advice | null => {
    if (!hint?.ok) {
      return null;
    }
    return hintStep > 1 ? theMove(hint.value, view, t, language) : whereToLook(hint.value, t);
  }, [hint, hintStep, view, t, language]);

  const noteOdds = useMemo(() => oddsNoter(t, language), [t, language]);
  useBeforePaint(() => {
    const chances = odds?.ok ? odds.value : [];
    const notes = [...(advice?.notes ?? [])];
    chances.forEach((chance, cell) => {
      const shown = view.cells[cell];
      if (shown === 'covered' || (shown === 'flagged' && chance < 1)) {
        notes[cell] ??= noteOdds(chance);
      }
    });
    onNotes(notes);
    return () => onNotes(undefined);
  }, [advice, odds, view, noteOdds, onNotes]);

  if (costsRecord) {
    return (
      <Confirm
        title={t('askHelp')}
        confirmLabel={t('takeHelp')}
        cancelLabel={t('refuseHelp')}
        onConfirm={() => void session.send({ type: 'assist' })}
        onCancel={aids.dropAll}
      >
        {t('noRecord')}
      </Confirm>
    );
  }
  const refusal = [hint, odds].find((answer) => answer?.ok === false);
  const plain = refusal?.ok === false ? t.reason(refusal.reason) : undefined;
  const speaks = hintStep > 0 || plain || free;
  return speaks ? (
    <Balloon
      grid={grid}
      inSight={advice ? notedCells(advice) : view.start === null ? [] : [view.start]}
      advice={advice ?? { words: [plain ?? t(free ?? 'thinking')] }}
      onClose={hintStep > 0 ? aids.dropHint : aids.toggleOdds}
    >
      {advice && hintStep === 1 && <Button onClick={aids.nextHint}>{t('showMove')}</Button>}
    </Balloon>
  ) : null;
}
