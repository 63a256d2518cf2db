import type { Snapshot } from '@parlour/core';
import type { MinesweeperView } from '@parlour/minesweeper';
import { useCallback, useSyncExternalStore } from 'react';
import type { MinesweeperSession } from '../session.ts';

/**
 * The session's snapshot, but a plain reveal causes no render, since the board draws that itself
 * and nothing round it changes. With `everyClick` it does.
 */
export function useOutline(
  session: MinesweeperSession,
  everyClick: boolean,
): Snapshot<MinesweeperView> {
  const subscribe = useCallback((changed: () => void) => session.subscribe(changed), [session]);
  function outline(): string {
    const { round, paused, mayControl, seats, view } = session.getSnapshot();
    const { status, minesLeft, clicks } = view;
    return [
      round,
      paused,
      mayControl,
      seats.length,
      status,
      minesLeft,
      everyClick && clicks,
    ].join();
  }
  useSyncExternalStore(subscribe, outline, outline);
  return session.getSnapshot();
}
