import type { MinesweeperView } from '@parlour/minesweeper';
import { Announcer, useLanguage } from '@parlour/react';
import { useEffect, useState, type ReactElement } from 'react';
import { useCellNames } from '../board/cell-names.ts';
import { placeOf, type Grid } from '../board/layout.ts';
import type { MinesweeperSession } from '../session.ts';
import { againstTimeToBeat } from './time-to-beat.ts';
import { useText } from '../text.ts';

/** Words can wait until the move is painted, and a quick run of moves is then told once. */
const NEWS_DELAY_MS = 100;

function secondsTaken({ startedAt, endedAt }: MinesweeperView, language: string): string {
  const tenths = Math.floor(((endedAt ?? 0) - (startedAt ?? 0)) / 100);
  return (tenths / 10).toLocaleString(language, { minimumFractionDigits: 1 });
}

/** How the game ended, in a few words. */
export function useVerdict(view: MinesweeperView): string {
  const t = useText();
  const language = useLanguage();
  const lost = view.seats > 1 ? 'teamLost' : 'lost';
  return view.status === 'won' ? t('won', { seconds: secondsTaken(view, language) }) : t(lost);
}

interface NewsProps {
  session: MinesweeperSession;
  /** The earlier position being reviewed. */
  past?: MinesweeperView;
  grid: Grid;
}

/** Tells a screen reader what each move did. */
export function News({ session, past, grid }: NewsProps): ReactElement {
  const { columns, rows, turned } = grid;
  const t = useText();
  const language = useLanguage();
  const name = useCellNames();
  const [said, setSaid] = useState('');

  useEffect(() => {
    function tell(view: MinesweeperView): string {
      const { status, cells, mines, minesLeft, lastCell } = view;
      const shown = cells[lastCell ?? -1];
      if (status === 'won') {
        const won = t('saidWon', { seconds: secondsTaken(view, language) });
        return `${won} ${againstTimeToBeat(view, t, language)}`.trim();
      }
      if (status === 'dealing' || status === 'undealt') {
        return status === 'dealing' ? t(status) : '';
      }
      if (status === 'lost' || lastCell === null || shown === undefined) {
        const lost = view.seats > 1 ? 'saidTeamLost' : 'saidLost';
        return t(status === 'lost' ? lost : 'newGame');
      }
      const cell = name(
        ...placeOf({ columns, rows, turned }, lastCell),
        view.questions?.includes(lastCell) ? 'question' : shown,
      );
      const count = cells.filter((state) => typeof state !== 'number').length - mines;
      return typeof shown === 'number'
        ? t('saidOpen', { cell, count })
        : t('saidFlag', { cell, minesLeft });
    }
    let timeout: ReturnType<typeof setTimeout> | undefined;
    function tellSoon(): void {
      timeout ??= setTimeout(() => {
        timeout = undefined;
        setSaid(tell(past ?? session.getSnapshot().view));
      }, NEWS_DELAY_MS);
    }
    tellSoon();
    const unsubscribe = session.subscribe(tellSoon);
    return () => {
      clearTimeout(timeout);
      unsubscribe();
    };
  }, [session, past, columns, rows, turned, t, language, name]);

  return <Announcer>{said}</Announcer>;
}
