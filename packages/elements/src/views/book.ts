import { Book } from '@parlour/book-react';
import styles from '@parlour/book-react/lean.css?inline';
import { bookGames } from './book-games.ts';
import { viewOf } from './mount.tsx';
import { adoptLater } from './styles.ts';

export const createView = viewOf(Book, styles, (root) => ({
  games: bookGames(root),
  lazyStyles: {
    combat: adoptLater(root, () => import('@parlour/magic-combat-react/styles.css?inline')),
    contents: adoptLater(root, () => import('@parlour/book-games-react/styles.css?inline')),
  },
}));
