import '@parlour/book-react/styles.css';
import '@parlour/magic-combat-react/styles.css';
import '@parlour/memory-pairs-react/styles.css';
import '@parlour/memory-quiz-react/styles.css';
import '@parlour/minesweeper-react/styles.css';
import '@parlour/rithmomachia-react/styles.css';
import '@parlour/rooms-react/styles.css';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { page } from './games.js';

const root = document.getElementById('root');
if (root.dataset.case) {
  hydrateRoot(root, page(root.dataset.case));
} else {
  createRoot(root).render(page('everything'));
}
