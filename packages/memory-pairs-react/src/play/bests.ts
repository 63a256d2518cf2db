import {
  deckName,
  isBetter,
  resultOf,
  type MemoryPairsConfig,
  type MemoryPairsView,
  type PairsResult,
} from '@parlour/memory-pairs';
import { useFeatures, useReadStatus, useStoredForGame } from '@parlour/react';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { useText } from '../text.ts';
import { clockText } from './session.ts';

export interface PersonalBest extends PairsResult {
  /** It was set just now, by this round. Reopening the results later is no news. */
  isNew: boolean;
}

const bestsSchema = v.record(v.string(), v.object({ moves: v.number(), ms: v.number() }));
const NO_BESTS: Record<string, PairsResult> = {};

/** In words, the best that a player alone has done with these settings, if there is one. */
export function useBestText(config: MemoryPairsConfig): string | undefined {
  const t = useText();
  const [bests] = useStoredForGame('bests', bestsSchema, NO_BESTS);
  const best = useFeatures().records ? bests[deckName(config)] : undefined;
  return best && t('best', { moves: best.moves, time: clockText(best.ms / 1000) });
}

/** The best game with these cards. A finished round that `counts` is recorded if it beats that. */
export function usePersonalBest(
  view: MemoryPairsView,
  round: number,
  counts: boolean,
): PersonalBest | null {
  const [bests, store] = useStoredForGame('bests', bestsSchema, NO_BESTS);
  const isRead = useReadStatus('bests') === 'read';
  const [setIn, setSetIn] = useState<number | null>(null);
  const deck = deckName(view.config);
  const best = bests[deck];
  useEffect(() => {
    const result = counts && isRead && resultOf(view);
    if (result && isBetter(result, best)) {
      store({ ...bests, [deck]: result });
      setSetIn(round);
    }
  }, [view, round, counts, isRead, deck, best, bests, store]);
  return best ? { ...best, isNew: setIn === round } : null;
}
