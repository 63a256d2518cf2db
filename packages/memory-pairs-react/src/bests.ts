import { largestNumber, type MemoryPairsView } from '@parlour/memory-pairs';
import { useStoredForGame } from '@parlour/react';
import { useEffect } from 'react';
import * as v from 'valibot';

interface Best {
  moves: number;
  ms: number;
}

const bestsSchema = v.record(v.string(), v.object({ moves: v.number(), ms: v.number() }));
const NO_BESTS: Record<string, Best> = {};

/** Games compare only with others dealt from the same cards. */
const deckName = ({ config }: MemoryPairsView): string =>
  [
    config.deck,
    config.pairs,
    config.deck === 'abacus-numeral' ? largestNumber(config) : config.friends,
  ].join(' ');

/** Records a finished game that `counts` if it is the best, by moves and then by time. */
export function usePersonalBest(
  view: MemoryPairsView,
  counts: boolean,
): (Best & { isThis: boolean }) | null {
  const [bests, store] = useStoredForGame('bests', bestsSchema, NO_BESTS);
  const deck = deckName(view);
  const best = bests[deck];
  const moves = view.scores[0]?.moves ?? 0;
  const ms = (view.endedAt ?? 0) - (view.startedAt ?? 0);
  const isBetter =
    counts && view.endedAt !== null && (!best || (moves - best.moves || ms - best.ms) < 0);
  useEffect(() => {
    if (isBetter) {
      store({ ...bests, [deck]: { moves, ms } });
    }
  }, [isBetter, store, bests, deck, moves, ms]);
  return best ? { ...best, isThis: counts && best.moves === moves && best.ms === ms } : null;
}
