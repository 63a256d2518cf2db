import type { RithmomachiaView } from '@parlour/rithmomachia';
import { tune, type Cue, type CueFor } from '@parlour/react';

// Wood on wood, and a plucked string in the ratios of the game's own harmonies.
const knock = (atMs: number, hz: number): Cue => [
  { hz: hz * 4, atMs, ms: 35, wave: 'noise', level: 0.9 },
  { hz, toHz: hz * 0.7, atMs, ms: 90, wave: 'sine', level: 0.9 },
];
const STRING = { atMs: 200, ms: 1100, level: 0.45 } as const;
const MOVE = knock(0, 260);
export const CAPTURE: Cue = [
  ...MOVE,
  ...knock(90, 360),
  ...tune([440], 0, { ...STRING, atMs: 90, ms: 500 }),
];
export const WIN: Cue = tune(
  [6, 8, 9, 12].map((part) => part * 49),
  170,
  STRING,
);
const LOSS = tune(
  [12, 9, 8, 6].map((part) => part * 37),
  220,
  STRING,
);

export const cueFor: CueFor<RithmomachiaView> = (before, { view, outcome, seats }) => {
  if (outcome && !before.outcome) {
    const hasLost = seats.length > 0 && !seats.some((seat) => outcome.winners.includes(seat));
    return [...MOVE, ...(hasLost ? LOSS : WIN)];
  }
  if (view.moves.length <= before.view.moves.length) {
    return null;
  }
  return view.last?.captures.length ? CAPTURE : MOVE;
};
