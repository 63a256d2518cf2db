import type { MinesweeperView } from '@parlour/minesweeper';
import { tune, type Cue, type CueFor } from '@parlour/react';

// The voice of an old PC: clicks and square waves.
const REVEAL: Cue = [{ hz: 1400, ms: 25, wave: 'noise', level: 0.5 }];
const OPENING: Cue = [{ hz: 700, toHz: 2400, ms: 140, wave: 'noise', level: 0.6 }];
/** An iPhone cannot vibrate, so this is how a held finger knows that it may let go. */
const FLAG: Cue = [
  { hz: 3000, ms: 20, wave: 'noise', level: 1 },
  { hz: 880, toHz: 1320, ms: 90, wave: 'square', level: 0.35 },
];
const UNFLAG: Cue = [{ hz: 880, toHz: 520, ms: 90, wave: 'square', level: 0.3 }];
const MINE: Cue = [
  { hz: 900, toHz: 80, ms: 900, wave: 'noise', level: 1 },
  { hz: 140, toHz: 40, ms: 600, level: 1 },
];
const WIN = tune([523, 659, 784, 1047, 784, 1047], 90, { ms: 260, wave: 'square', level: 0.25 });

const openCells = ({ cells }: MinesweeperView): number =>
  cells.filter((cell) => typeof cell === 'number').length;

export function cueBetween(before: MinesweeperView, view: MinesweeperView): Cue | null {
  if (view.status !== before.status && (view.status === 'won' || view.status === 'lost')) {
    return view.status === 'won' ? WIN : MINE;
  }
  if (view.minesLeft !== before.minesLeft) {
    return view.minesLeft < before.minesLeft ? FLAG : UNFLAG;
  }
  const opened = openCells(view) - openCells(before);
  return opened > 8 ? OPENING : opened > 0 ? REVEAL : null;
}

export const cueFor: CueFor<MinesweeperView> = (before, after) =>
  cueBetween(before.view, after.view);
