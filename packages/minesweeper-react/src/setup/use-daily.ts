import type { MinesweeperConfig } from '@parlour/minesweeper';
import { dailyTry, dayOf, withDailyBegun } from '@parlour/minesweeper/records';
import { useAsync, useBeforePaint, useDailyDays, useLatest } from '@parlour/react';
import { useCallback, useState } from 'react';
import { useTries } from '../records/use-records.ts';

export interface Daily {
  day: string;
  isChosen: boolean;
  /** Once it is chosen, how the player stands with it. */
  state: 'idle' | 'loading' | 'failed' | ReturnType<typeof dailyTry>;
  choose(): void;
  /** Notes that the player has seen today's board. */
  begin(): void;
}

/** The daily board as a choice in the options. */
export function useDaily(
  config: MinesweeperConfig,
  onConfigChange: (config: MinesweeperConfig) => void,
): Daily {
  const [day] = useState(() => dayOf(Date.now()));
  const [tries, storeTries] = useTries();
  const days = useDailyDays();
  const load = useCallback(
    async (signal: AbortSignal) =>
      (await import('../coach/ask.ts')).ask<'daily'>(['daily', [day]], signal),
    [day],
  );
  // The settings that stood when it was chosen. Any change to them ends the wait.
  const [askedOver, setAskedOver] = useState<string | null>(null);
  const isAsked = askedOver === JSON.stringify(config);
  const isWanted = askedOver !== null || config.origin === 'daily';
  const { status, value, retry } = useAsync(isWanted ? load : null);
  const board = value?.ok ? value.value : null;
  const layout = board?.layout ?? [];
  const standing = dailyTry(tries, layout);

  const change = useLatest(onConfigChange);
  useBeforePaint(() => {
    if (isAsked && board) {
      setAskedOver('');
      change.current({ ...board, origin: standing === 'spent' ? 'retried' : 'daily' });
    }
  }, [isAsked, board, standing, change]);

  const waiting = status === 'loading' ? 'loading' : 'failed';
  const isChosen =
    board !== null && config.origin !== 'opened' && String(config.layout) === String(layout);
  return {
    day,
    isChosen,
    state: isChosen ? standing : isAsked && !board ? waiting : 'idle',
    choose() {
      setAskedOver(JSON.stringify(config));
      if (status === 'failed') {
        retry();
      }
    },
    begin() {
      storeTries(withDailyBegun(tries, layout));
      if (standing !== 'spent') {
        days.begin(day);
      }
    },
  };
}
