// Shows the game that the address names, with the props that it gives as JSON.
import { MagicCombat } from '@parlour/magic-combat-react';
import '@parlour/magic-combat-react/styles.css';
import { MemoryPairs } from '@parlour/memory-pairs-react';
import '@parlour/memory-pairs-react/styles.css';
import { MemoryQuiz } from '@parlour/memory-quiz-react';
import '@parlour/memory-quiz-react/styles.css';
import { Minesweeper } from '@parlour/minesweeper-react';
import '@parlour/minesweeper-react/styles.css';
import { Rithmomachia } from '@parlour/rithmomachia-react';
import '@parlour/rithmomachia-react/styles.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import './brand.css';

const GAMES = { MagicCombat, MemoryPairs, MemoryQuiz, Minesweeper, Rithmomachia };
const { game, ...props } = JSON.parse(new URLSearchParams(location.search).get('props'));

createRoot(document.querySelector('main')).render(createElement(GAMES[game], props));
