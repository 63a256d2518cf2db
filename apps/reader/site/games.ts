import { abacusDrillEntry } from '@parlour/abacus-drill-react/entry';
import { magicCombatEntry } from '@parlour/magic-combat-react/entry';
import { memoryPairsEntry } from '@parlour/memory-pairs-react/entry';
import { memoryQuizEntry } from '@parlour/memory-quiz-react/entry';
import { minesweeperEntry } from '@parlour/minesweeper-react/entry';
import { withStyles, type GameEntry } from '@parlour/react';
import { rithmomachiaEntry } from '@parlour/rithmomachia-react/entry';

/** The screens of the games in `../src/games.ts`. */
export const games: GameEntry[] = [
  withStyles(minesweeperEntry, () => import('@parlour/minesweeper-react/styles.css')),
  withStyles(memoryPairsEntry, () => import('@parlour/memory-pairs-react/styles.css')),
  withStyles(memoryQuizEntry, () => import('@parlour/memory-quiz-react/styles.css')),
  withStyles(abacusDrillEntry, () => import('@parlour/abacus-drill-react/styles.css')),
  withStyles(rithmomachiaEntry, () => import('@parlour/rithmomachia-react/styles.css')),
  withStyles(magicCombatEntry, () => import('@parlour/magic-combat-react/styles.css')),
];
