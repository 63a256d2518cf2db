import type { History } from '@parlour/core';
import type { MinesweeperView } from '@parlour/minesweeper';
import { useEffect, useState } from 'react';
import type { MinesweeperSession } from './session.ts';

export interface Review {
  /** `null` while the history loads, and `false` if there is none. */
  moves: number | null | false;
  step: number;
  /** The earlier position being looked at, if it is not the last. */
  past: { view: MinesweeperView; now: number } | null;
  goTo(step: number): void;
}

interface Opened {
  round: number;
  history: History<MinesweeperView> | null;
  step: number;
  past: Review['past'];
}

/** Steps through the finished game of that round. `null` is no review. */
export function useReview(session: MinesweeperSession, round: number | null): Review {
  const [opened, setOpened] = useState<Opened | null>(null);
  useEffect(() => {
    let isWanted = round !== null;
    if (round !== null) {
      void session.history().then((result) => {
        const history = result.ok ? result.value : null;
        if (isWanted) {
          setOpened({ round, history, step: history?.moves ?? 0, past: null });
        }
      });
    }
    return () => {
      isWanted = false;
    };
  }, [session, round]);

  const current = opened?.round === round ? opened : null;
  return {
    moves: current && (current.history?.moves ?? false),
    step: current?.step ?? 0,
    past: current?.past ?? null,
    goTo(step) {
      const history = current?.history;
      if (!history || step < 0 || step > history.moves) {
        return;
      }
      setOpened({ ...current, step });
      const show = (position: Review['past']): void => {
        const past = step === history.moves ? null : position;
        setOpened((old) =>
          old?.history === history && old.step === step ? { ...old, past } : old,
        );
      };
      // A room can refuse, as when another match has begun. The board then stays as it is.
      history.viewAt(step).then(show, () => {});
    },
  };
}
