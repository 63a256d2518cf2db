import { dealtLike, type MinesweeperConfig } from '@parlour/minesweeper';
import { Confirm, useLatest } from '@parlour/react';
import { useCallback, useState, type ReactNode } from 'react';
import { useNoGuess } from '../preferences.ts';
import type { MinesweeperSession } from '../session.ts';
import { useText } from '../text.ts';

interface NewGame {
  /** Deals fresh mines, unless the host or a link gave this very board. */
  deal(): void;
  /** To be shown: it asks first where more than a player's own quick game would be lost. */
  question: ReactNode;
}

/** What the smiley does. */
export function useNewGame(
  session: MinesweeperSession,
  onStartOwn?: (config: MinesweeperConfig) => void,
): NewGame {
  const t = useText();
  const [prefersNoGuess] = useNoGuess();
  const [loss, setLoss] = useState<'endsTeamGame' | 'endsDailyTry' | null>(null);

  function restart(): void {
    const { view } = session.getSnapshot();
    setLoss(null);
    if (view.origin === 'given') {
      void session.restart();
    } else if (onStartOwn) {
      onStartOwn(dealtLike(view, view.origin === 'dealt' ? view.noGuess : prefersNoGuess));
    } else {
      void session.restart(dealtLike(view, view.noGuess));
    }
  }

  const latest = useLatest(() => {
    const { status, seats, origin } = session.getSnapshot().view;
    // As a side game, the daily board is left and not ended.
    const isDailyTry = origin === 'daily' && !onStartOwn;
    if (status === 'playing' && (seats > 1 || isDailyTry)) {
      setLoss(seats > 1 ? 'endsTeamGame' : 'endsDailyTry');
    } else {
      restart();
    }
  });
  return {
    // The same from move to move, so that the header is not drawn again.
    deal: useCallback(() => latest.current(), [latest]),
    question: loss && (
      <Confirm
        title={t('askNewGame')}
        confirmLabel={t('endGame')}
        onConfirm={restart}
        onCancel={() => setLoss(null)}
      >
        {t(loss)}
      </Confirm>
    ),
  };
}
