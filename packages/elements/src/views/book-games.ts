import { abacusDrillEntry } from '@parlour/abacus-drill-react/entry';
import { magicCombatEntry } from '@parlour/magic-combat-react/entry';
import { memoryPairsEntry } from '@parlour/memory-pairs-react/entry';
import { memoryQuizEntry } from '@parlour/memory-quiz-react/entry';
import { minesweeperEntry } from '@parlour/minesweeper-react/entry';
import { rithmomachiaEntry } from '@parlour/rithmomachia-react/entry';
import { withStyles, type GameEntry } from '@parlour/react';
import { adoptLater } from './styles.ts';

/** The games that a chapter may hold. Each brings its styles to the tag when it is first shown. */
export const bookGames = (root: ShadowRoot): GameEntry[] => [
  withStyles(
    abacusDrillEntry,
    adoptLater(root, () => import('@parlour/abacus-drill-react/styles.css?inline')),
  ),
  withStyles(
    magicCombatEntry,
    adoptLater(root, () => import('@parlour/magic-combat-react/styles.css?inline')),
  ),
  withStyles(
    memoryPairsEntry,
    adoptLater(root, () => import('@parlour/memory-pairs-react/styles.css?inline')),
  ),
  withStyles(
    memoryQuizEntry,
    adoptLater(root, () => import('@parlour/memory-quiz-react/styles.css?inline')),
  ),
  withStyles(
    minesweeperEntry,
    adoptLater(root, () => import('@parlour/minesweeper-react/styles.css?inline')),
  ),
  withStyles(
    rithmomachiaEntry,
    adoptLater(root, () => import('@parlour/rithmomachia-react/styles.css?inline')),
  ),
];
