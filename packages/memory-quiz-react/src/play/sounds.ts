import type { MemoryQuizView } from '@parlour/memory-quiz';
import { tune, type Cue, type CueFor } from '@parlour/react';

// Sparks.
const FLASH: Cue = [{ hz: 1800, toHz: 600, ms: 90, level: 0.35 }];
const RECALL = tune([587, 880], 110, { ms: 300 });
const RIGHT = tune([880, 1319], 60, { ms: 300, wave: 'sine', level: 0.6 });
const WRONG: Cue = [{ hz: 220, toHz: 165, ms: 260, wave: 'sawtooth', level: 0.2 }];
const WIN = tune([587, 740, 880, 1175, 1480, 1760], 70, { ms: 500, wave: 'sine', level: 0.6 });

export const cueFor: CueFor<MemoryQuizView> = (before, { view, outcome }) => {
  if (outcome?.winners.length && !before.outcome) {
    return WIN;
  }
  if (view.last && view.last.serial !== before.view.last?.serial) {
    return { right: RIGHT, wrong: WRONG, repeat: null }[view.last.verdict];
  }
  if (view.phase === 'recall' && before.view.phase !== 'recall') {
    return RECALL;
  }
  return view.showing !== null && view.showing !== before.view.showing ? FLASH : null;
};
