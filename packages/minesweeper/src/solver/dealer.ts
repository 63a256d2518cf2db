import type { Agent } from '@parlour/core';
import { generateNoGuess } from './no-guess.ts';
import type { MinesweeperMove } from '../rules/state.ts';
import type { MinesweeperView } from '../rules/view.ts';

/** Deals no-guess boards. It has no levels, since it takes no seat. Run it in a worker. */
export const minesweeperDealer: Agent<MinesweeperMove, MinesweeperView> = {
  levels: 0,
  choose({ seen: { width, height, mines, start }, seed }) {
    const made = generateNoGuess({ width, height, mines, start: start as number, seed });
    return { type: 'deal', layout: made.ok ? made.value : null };
  },
};
