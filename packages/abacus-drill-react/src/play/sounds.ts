import type { AbacusDrillView } from '@parlour/abacus-drill';
import { tune, type Cue, type CueFor } from '@parlour/react';

// A marimba. A mistake gets one soft note, and no buzzer.
const WOOD = { ms: 350, wave: 'sine', level: 0.8 } as const;
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319];
const MISTAKE: Cue = [{ ...WOOD, hz: 262, level: 0.6 }];
const PASSED = tune([523, 659, 784, 1047, 880, 1047, 1319], 110, { ...WOOD, ms: 600 });

export const cueFor: CueFor<AbacusDrillView> = ({ view: before }, { view }) => {
  if (view.attempts.length === before.attempts.length) {
    return null;
  }
  if (view.phase === 'passed' || view.streak === 0) {
    return view.streak === 0 ? MISTAKE : PASSED;
  }
  // The run climbs the scale.
  const step = (view.streak - 1) % (SCALE.length - 1);
  return tune(SCALE.slice(step, step + 2), 90, WOOD);
};
