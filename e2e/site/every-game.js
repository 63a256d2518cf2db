import { Book } from '@parlour/book-react';
import { MagicCombat } from '@parlour/magic-combat-react';
import { MemoryPairs } from '@parlour/memory-pairs-react';
import { MemoryQuiz } from '@parlour/memory-quiz-react';
import { Minesweeper } from '@parlour/minesweeper-react';
import { Rithmomachia } from '@parlour/rithmomachia-react';
import { createElement as h } from 'react';

const enemy = { name: 'Nixie', magicType: 'Water', physicality: 'Light' };

const games = {
  Minesweeper: h(Minesweeper, { config: { noGuess: true } }),
  Pairs: h(MemoryPairs),
  'Pairs again': h(MemoryPairs),
  Lightning: h(MemoryQuiz, { config: { count: 2, displaySeconds: 1 } }),
  Rithmomachia: h(Rithmomachia),
  Combat: h(MagicCombat, { config: { enemy } }),
  Book: h(Book, { url: '/library/books/Overdue/' }),
};

/** One page of everything, for both the Vite and the Next.js app. */
export const everyGame = () =>
  h(
    'main',
    null,
    Object.entries(games).map(([name, game]) =>
      h('section', { key: name, 'data-testid': name }, game),
    ),
  );
