import type { MemoryPairsView } from '@parlour/memory-pairs';
import { tune, type Cue, type CueFor } from '@parlour/react';

// Card and glockenspiel.
const FLIP: Cue = [{ hz: 1200, toHz: 3200, ms: 70, wave: 'noise', level: 0.6 }];
const BELL = { atMs: 120, ms: 600, wave: 'sine', level: 0.6 } as const;
const MISS = tune([330, 294], 130, { atMs: 200, ms: 220, level: 0.3 });
const WIN = tune([523, 659, 784, 1047, 1319, 1568], 100, { ...BELL, ms: 900 });

/** Each match in a row rings a tone higher. */
function match(streak: number): Cue {
  const higher = 2 ** (Math.min(streak - 1, 5) / 6);
  return tune([659 * higher, 988 * higher], 90, BELL);
}

export const cueFor: CueFor<MemoryPairsView> = ({ view: before }, { view, outcome }) => {
  const result = view.last?.serial === before.last?.serial ? null : view.last?.type;
  if (result === 'match') {
    return [...FLIP, ...(outcome ? WIN : match(view.streak))];
  }
  if (result) {
    return result === 'miss' ? [...FLIP, ...MISS] : MISS;
  }
  return view.open.some((card) => !before.open.includes(card)) ? FLIP : null;
};
