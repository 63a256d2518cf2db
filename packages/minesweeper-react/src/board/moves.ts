import type { MinesweeperCell, MinesweeperClick } from '@parlour/minesweeper';
import type { Press } from './presses.ts';

/** What a press means on a cell that shows this. Flag mode swaps revealing and flagging. */
export function moveFor(
  press: Press,
  shown: MinesweeperCell | undefined,
  flagMode: boolean,
  tapChords = true,
): MinesweeperClick['type'] | null {
  if (typeof shown === 'number') {
    return shown > 0 && (press === 'chord' || (press === 'main' && tapChords)) ? 'chord' : null;
  }
  if (press === 'chord') {
    return null;
  }
  if ((press === 'other') !== flagMode) {
    return 'flag';
  }
  return shown === 'covered' ? 'reveal' : null;
}
