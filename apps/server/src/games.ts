import { memoryPairs } from '@parlour/memory-pairs';
import { memoryPairsBot } from '@parlour/memory-pairs/bot';
import { memoryQuiz } from '@parlour/memory-quiz';
import { minesweeper } from '@parlour/minesweeper';
import type { RoomsOptions } from '@parlour/rooms-server';

export const games: RoomsOptions['games'] = [
  minesweeper,
  { game: memoryPairs, agent: memoryPairsBot },
  memoryQuiz,
];
