import { useMemo, useState } from 'react';
import type { MinesweeperSession } from '../session.ts';

export interface Aids {
  /** 0 is no hint, 1 is where to look, and 2 is the move. */
  hintStep: number;
  showsOdds: boolean;
  nextHint(): void;
  dropHint(): void;
  toggleOdds(): void;
  dropAll(): void;
}

/** The help that the player has asked for. A hint lasts for one click, and the overlay for one game. */
export function useAids(session: MinesweeperSession): Aids {
  const [hint, setHint] = useState({ at: '', step: 0 });
  const [oddsRound, setOddsRound] = useState<number | null>(null);
  const { round } = session.getSnapshot();
  const hintStep = hint.at === momentOf(session) ? hint.step : 0;
  const showsOdds = oddsRound === round;
  // The same from move to move, so that the footer is not drawn again.
  return useMemo(
    () => ({
      hintStep,
      showsOdds,
      nextHint: () => setHint({ at: momentOf(session), step: (hintStep + 1) % 3 }),
      dropHint: () => setHint({ at: '', step: 0 }),
      toggleOdds: () => setOddsRound(showsOdds ? null : round),
      dropAll() {
        setHint({ at: '', step: 0 });
        setOddsRound(null);
      },
    }),
    [hintStep, showsOdds, round, session],
  );
}

function momentOf(session: MinesweeperSession): string {
  const { round, view } = session.getSnapshot();
  return `${round} ${view.clicks}`;
}
