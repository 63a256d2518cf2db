import { tune, type Cue } from '@parlour/react';

export const PICK: Cue = [{ hz: 520, toHz: 660, ms: 90, wave: 'sine', level: 0.35 }];

/** Two drumbeats. */
export const ADVANCE: Cue = tune([147, 196], 110, { toHz: 70, ms: 220, level: 0.9 });

const DAWN: Cue = tune([262, 330, 392, 523], 160, { ms: 1600, wave: 'sine', level: 0.35 });
const NIGHT: Cue = tune([220, 165, 110], 300, { ms: 1200, wave: 'sine', level: 0.45 });

/** A chord for the sunrise, and a bell as each star appears (finale.css). */
export const finaleCue = (stars: number): Cue =>
  stars === 0
    ? NIGHT
    : [...DAWN, ...tune([1047, 1319, 1568].slice(0, stars), 300, { atMs: 700, ms: 900 })];
