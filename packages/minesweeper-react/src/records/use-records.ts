import type { MinesweeperView } from '@parlour/minesweeper';
import {
  recordsSchema,
  triesSchema,
  withResult,
  type Records,
  type Tries,
} from '@parlour/minesweeper/records';
import {
  useDailyDays,
  useFeatures,
  useLatest,
  useReadStatus,
  useStoredForGame,
} from '@parlour/react';
import { useEffect } from 'react';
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

/** Enters a finished game in the records. One that is reopened is there already. */
export function useRecording(finished: MinesweeperView | null, wasted: Wasted): void {
  const [records, storeRecords] = useRecords();
  const [tries, storeTries] = useTries();
  const days = useDailyDays();
  const isRead = [useReadStatus('records'), useReadStatus('tries')].every((is) => is === 'read');
  const enter = useLatest((view: MinesweeperView) => {
    const at = Math.floor(Date.now() / 1000);
    const next = withResult({ records, tries }, view, at, wasted.count);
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
}
