import { dealtLike, type MinesweeperConfig } from '@parlour/minesweeper';
import { useLatest } from '@parlour/react';
import { useCallback } from 'react';
import { useNoGuess } from '../preferences.ts';
import type { MinesweeperSession } from '../session.ts';

/** What the smiley does: fresh mines, unless the host or a link gave this very board. */
export function useNewGame(
  session: MinesweeperSession,
  onStartOwn?: (config: MinesweeperConfig) => void,
): () => void {
  const [prefersNoGuess] = useNoGuess();
  const latest = useLatest({ prefersNoGuess, onStartOwn });
  // The same from move to move, so that the header is not drawn again.
  return useCallback(() => {
    const { prefersNoGuess, onStartOwn } = latest.current;
    const { view } = session.getSnapshot();
    const next = dealtLike(
      view,
      onStartOwn && view.origin !== 'dealt' ? prefersNoGuess : view.noGuess,
    );
    if (view.origin === 'given') {
      void session.restart();
    } else if (onStartOwn) {
      onStartOwn(next);
    } else {
      void session.restart(next);
    }
  }, [session, latest]);
}
