import {
  isBetter,
  resultOf,
  taskName,
  type MemoryQuizConfig,
  type MemoryQuizView,
  type QuizResult,
} from '@parlour/memory-quiz';
import { useFeatures, useReadStatus, useStoredForGame } from '@parlour/react';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { useText } from '../text.ts';

const KEY = 'recalls';
const bestsSchema = v.record(v.string(), v.object({ right: v.number(), wrong: v.number() }));
const NO_BESTS: Record<string, QuizResult> = {};

/** In words, the best that a player alone has done with these settings, if there is one. */
export function useBestText(config: MemoryQuizConfig): string | undefined {
  const t = useText();
  const [bests] = useStoredForGame(KEY, bestsSchema, NO_BESTS);
  const best = useFeatures().records ? bests[taskName(config)] : undefined;
  return best && t(best.wrong > 0 ? 'best' : 'bestClean', { ...best, outOf: config.count });
}

/** Records a finished round that `counts`, if it is the best. Says whether it did so just now. */
export function useBestRecording(view: MemoryQuizView, counts: boolean): boolean {
  const [bests, store] = useStoredForGame(KEY, bestsSchema, NO_BESTS);
  const { records } = useFeatures();
  const mayRecord = useReadStatus(KEY) === 'read' && records && counts;
  const [isNew, setIsNew] = useState(false);
  useEffect(() => {
    const result = mayRecord && resultOf(view);
    const task = taskName(view.config);
    if (result && isBetter(result, bests[task])) {
      store({ ...bests, [task]: result });
      setIsNew(true);
    }
  }, [view, mayRecord, bests, store]);
  return isNew;
}
