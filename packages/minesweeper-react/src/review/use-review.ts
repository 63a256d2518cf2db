import type { History } from '@parlour/core';
import type { MinesweeperView } from '@parlour/minesweeper';
import { useEffect, useState } from 'react';
import type { MinesweeperSession } from '../session.ts';

export interface Past {
  view: MinesweeperView;
  now: number;
}

export interface Review {
  /** `null` while the history loads, and `false` if there is none. */
  moves: number | null | false;
  step: number;
  /** The earlier position being looked at, if it is not the last. */
  past: Past | null;
  /** The position in which the last move was made. */
  beforeLast: MinesweeperView | null;
  goTo(step: number): void;
}

/** A room can refuse a past view, as when another match has begun. The board then stays as it is. */
const ignore = (): void => {};

/** The history by clicks, without the dealer's moves and the marks for help. */
async function clicksOf(session: MinesweeperSession): Promise<History<MinesweeperView> | null> {
  const { clicks, asides } = session.getSnapshot().view;
  const all = await session.history();
  const movesFor = (step: number): number => step + asides.filter((at) => at <= step).length;
  return all.ok ? { moves: clicks, viewAt: (step) => all.value.viewAt(movesFor(step)) } : null;
}

/** Steps through the session's finished game. */
export function useReview(session: MinesweeperSession): Review {
  const [history, setHistory] = useState<History<MinesweeperView> | null>();
  const [beforeLast, setBeforeLast] = useState<MinesweeperView | null>(null);
  const [shown, setShown] = useState<{ step?: number; past: Past | null }>({ past: null });
  useEffect(() => {
    void clicksOf(session).then((clicks) => {
      setHistory(clicks);
      clicks?.viewAt(clicks.moves - 1).then(({ view }) => setBeforeLast(view), ignore);
    });
  }, [session]);

  return {
    moves: history === undefined ? null : (history?.moves ?? false),
    step: shown.step ?? history?.moves ?? 0,
    past: shown.past,
    beforeLast,
    goTo(step) {
      if (!history || step < 0 || step > history.moves) {
        return;
      }
      setShown({ ...shown, step });
      const show = (position: Past): void => {
        const past = step === history.moves ? null : position;
        setShown((old) => (old.step === step ? { step, past } : old));
      };
      history.viewAt(step).then(show, ignore);
    },
  };
}
