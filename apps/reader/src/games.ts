import { abacusDrill } from '@parlour/abacus-drill';
import type { BuildOptions } from '@parlour/book-compiler';
import { magicCombat } from '@parlour/magic-combat';
import { memoryPairs } from '@parlour/memory-pairs';
import { memoryQuiz } from '@parlour/memory-quiz';
import { minesweeper } from '@parlour/minesweeper';
import { rithmomachia } from '@parlour/rithmomachia';

/** What a `[[game: …]]` line may name. The reader in `site/` must be able to show each. */
export const games: BuildOptions['games'] = [
  minesweeper,
  memoryPairs,
  memoryQuiz,
  abacusDrill,
  rithmomachia,
  magicCombat,
];
