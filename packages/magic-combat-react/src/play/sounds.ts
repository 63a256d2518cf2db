import type { MagicCombatView } from '@parlour/magic-combat';
import { tune, type Cue, type CueFor } from '@parlour/react';

// A spell's rush, and then how it lands.
const RUSH: Cue = [{ hz: 400, toHz: 2600, ms: 260, wave: 'noise', level: 0.8 }];
const LANDS = { atMs: 220, level: 1 };
const BLOWS: Record<'hit' | 'draw' | 'loss', Cue> = {
  hit: [
    { ...LANDS, hz: 1200, toHz: 200, ms: 260, wave: 'noise' },
    { ...LANDS, hz: 180, toHz: 60, ms: 320 },
  ],
  draw: tune([1245, 1661], 0, { ...LANDS, ms: 450, level: 0.3 }),
  loss: [{ ...LANDS, hz: 196, toHz: 82, ms: 480, wave: 'sawtooth', level: 0.3 }],
};
const ENDINGS = {
  victory: tune([392, 523, 659, 784, 1047], 120, { atMs: 600, ms: 700 }),
  defeat: tune([330, 311, 262, 196], 220, { atMs: 700, ms: 700 }),
};
const FLEE: Cue = [{ hz: 2000, toHz: 300, ms: 400, wave: 'noise', level: 0.6 }];

export const cueFor: CueFor<MagicCombatView> = (before, { view: { last, moves, result } }) => {
  if (!last || moves === before.view.moves) {
    return null;
  }
  const blow = last.type === 'flee' ? FLEE : [...RUSH, ...BLOWS[last.verdict]];
  return [...blow, ...(result ? ENDINGS[result] : [])];
};
