import { replayOf, replaysSchema, withReplay, type Replays } from '@parlour/minesweeper/replays';
import { useFeatures, useReadStatus, useStoredForGame } from '@parlour/react';
import { useEffect } from 'react';
import { useRecords, type Win } from '../records/use-records.ts';

const NO_REPLAYS: Replays = {};

/** Apart from the records, so that a full device loses a replay and not a time. */
export const useReplays = (): [Replays, (replays: Replays) => boolean] =>
  useStoredForGame('replays', replaysSchema, NO_REPLAYS, useFeatures().records);

/** Keeps a win's replay if it holds a place in the records. It draws nothing. */
export function KeepReplay({ view, moves }: Win): null {
  const [records] = useRecords();
  const [replays, store] = useReplays();
  const isRead = useReadStatus('replays', useFeatures().records) === 'read';
  useEffect(() => {
    const next = isRead ? withReplay(records, replays, view, replayOf(view, moves)) : replays;
    if (next !== replays) {
      store(next);
    }
  }, [view, moves, records, replays, isRead, store]);
  return null;
}
