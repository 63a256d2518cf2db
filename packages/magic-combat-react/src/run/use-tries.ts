import {
  dayOfRun,
  triesSchema,
  tryOf,
  type MagicCombatView,
  type RunTry,
} from '@parlour/magic-combat';
import {
  useDailyDays,
  useFeatures,
  useLatest,
  useReadStatus,
  useStoredForGame,
} from '@parlour/react';
import { useEffect } from 'react';
import { useText } from '../text.ts';

const NONE: RunTry[] = [];

const useStoredTries = (): [RunTry[], (tries: RunTry[]) => boolean] =>
  useStoredForGame('runs', triesSchema, NONE);

/** The first try at each run that was played to its end. */
export function useTries(): RunTry[] {
  const [tries] = useStoredTries();
  return useFeatures().records ? tries : NONE;
}

/** Keeps a run's first try, and ticks its day if it has one. */
export function useRecording(view: MagicCombatView, seed: string): void {
  const [tries, store] = useStoredTries();
  const days = useDailyDays();
  const { records } = useFeatures();
  const isRead = [useReadStatus('runs'), useReadStatus('days')].every((each) => each === 'read');
  const ended = tryOf(view);
  const record = useLatest(() => {
    const day = dayOfRun(seed);
    if (day && !days.done.includes(day)) {
      if (ended) {
        days.finish();
      } else {
        days.begin(day);
      }
    }
    if (ended && records && !tries.some((each) => each.seed === seed)) {
      store([...tries, ended]);
    }
  });
  const isOver = ended !== null;
  useEffect(() => (isRead ? record.current() : undefined), [isRead, isOver, seed, record]);
}

/** Gives the function that puts a try into words. */
export function useScoreText(): (tried: RunTry) => string {
  const t = useText();
  return ({ energy, par }) => (energy > 0 ? t('run.score', { energy, par }) : t('run.lost'));
}
