import type { MinesweeperView } from '@parlour/minesweeper';
import {
  recordsSchema,
  tableOf,
  triesSchema,
  withResult,
  type Records,
  type Tries,
} from '@parlour/minesweeper/records';
import type { TimedMove } from '@parlour/minesweeper/replays';
import {
  useDailyDays,
  useFeatures,
  useLatest,
  useReadStatus,
  useStoredForGame,
} from '@parlour/react';
import { useEffect, useState } from 'react';
import { recordedMoves, type MinesweeperSession } from '../session.ts';
import type { Wasted } from './use-wasted.ts';

const NO_RECORDS: Records = {};
const NO_TRIES: Tries = { daily: '', tried: [] };

/** Where the site has switched records off, none are shown and none are added. */
export function useRecords(): [Records, (records: Records) => boolean] {
  const isOn = useFeatures().records;
  const stored = useStoredForGame('records', recordsSchema, NO_RECORDS, isOn);
  return isOn ? stored : [NO_RECORDS, () => false];
}

export const useTries = (): [Tries, (tries: Tries) => boolean] =>
  useStoredForGame('tries', triesSchema, NO_TRIES);

/** A win whose replay may be worth keeping. */
export interface Win {
  view: MinesweeperView;
  moves: TimedMove[];
}

/**
 * Enters a finished game in the records. One that is reopened is there already. Gives the latest
 * win that counted, even once another game has begun.
 */
export function useRecording(
  session: MinesweeperSession,
  finished: MinesweeperView | null,
  wasted: Wasted,
): Win | null {
  const [win, setWin] = useState<Win | null>(null);
  const [records, storeRecords] = useRecords();
  const [tries, storeTries] = useTries();
  const days = useDailyDays();
  const isRead = [useReadStatus('records'), useReadStatus('tries')].every((is) => is === 'read');
  const enter = useLatest((view: MinesweeperView) => {
    const at = Math.floor(Date.now() / 1000);
    const moves = tableOf(view).ok ? recordedMoves(session) : undefined;
    const flags = moves?.filter(([, , { type }]) => type === 'flag').length;
    const next = withResult({ records, tries }, view, at, wasted.count, flags);
    if (moves && view.status === 'won') {
      setWin({ view, moves });
    }
    if (next.records !== records) {
      storeRecords(next.records);
    }
    if (tries.daily && !next.tries.daily) {
      days.finish();
    }
    if (next.tries !== tries) {
      storeTries(next.tries);
    }
  });
  useEffect(
    () => (finished && isRead ? enter.current(finished) : undefined),
    [finished, isRead, enter],
  );
  return win;
}
