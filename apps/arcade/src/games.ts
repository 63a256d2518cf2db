import { withStyles, type GameEntry } from '@parlour/react';
import { base } from './base.ts';
import { GUIDE_ROUTE } from './routes.ts';

/** By id. Even the entries load on demand, to keep them out of the script that every route needs. */
export const games: Record<string, () => Promise<GameEntry>> = {
  minesweeper: async () =>
    withStyles(
      (await import('@parlour/minesweeper-react/entry')).minesweeperEntry,
      () => import('@parlour/minesweeper-react/styles.css'),
    ),
  'memory-pairs': async () =>
    withStyles(
      (await import('@parlour/memory-pairs-react/entry')).memoryPairsEntry,
      () => import('@parlour/memory-pairs-react/styles.css'),
    ),
  'memory-quiz': async () =>
    withStyles(
      (await import('@parlour/memory-quiz-react/entry')).memoryQuizEntry,
      () => import('@parlour/memory-quiz-react/styles.css'),
    ),
  'abacus-drill': async () =>
    withStyles(
      (await import('@parlour/abacus-drill-react/entry')).abacusDrillEntry,
      () => import('@parlour/abacus-drill-react/styles.css'),
    ),
  rithmomachia: async () =>
    withStyles(
      (await import('@parlour/rithmomachia-react/entry')).rithmomachiaEntryWith({
        guideUrl: `${base}/${GUIDE_ROUTE}`,
        firstOpponent: 1,
      }),
      () => import('@parlour/rithmomachia-react/styles.css'),
    ),
  'magic-combat': async () =>
    withStyles(
      (await import('@parlour/magic-combat-react/entry')).magicCombatEntry,
      () => import('@parlour/magic-combat-react/styles.css'),
    ),
};

export const loadGames = (): Promise<GameEntry[]> =>
  Promise.all(Object.values(games).map((load) => load()));
