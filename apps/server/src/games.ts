import { abacusDrill } from '@parlour/abacus-drill';
import { race } from '@parlour/core';
import { memoryPairs } from '@parlour/memory-pairs';
import { memoryPairsBot } from '@parlour/memory-pairs/bot';
import { memoryQuiz } from '@parlour/memory-quiz';
import { minesweeper } from '@parlour/minesweeper';
import { rithmomachia } from '@parlour/rithmomachia';
import { inWorkerThreads, type RoomsOptions } from '@parlour/rooms-server';

export const games: RoomsOptions['games'] = [
  {
    game: minesweeper,
    agent: await inWorkerThreads(
      import.meta.resolve('@parlour/minesweeper/solver'),
      'minesweeperDealer',
    ),
  },
  { game: memoryPairs, agent: memoryPairsBot },
  memoryQuiz,
  abacusDrill,
  {
    game: rithmomachia,
    agent: await inWorkerThreads(
      import.meta.resolve('@parlour/rithmomachia/bot'),
      'rithmomachiaBot',
    ),
  },
  race(minesweeper),
  { game: race(memoryPairs), agent: memoryPairsBot },
  race(memoryQuiz),
  race(abacusDrill),
];
