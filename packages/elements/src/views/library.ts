import { Library } from '@parlour/book-react';
import styles from '@parlour/book-react/styles.css?inline';
import { bookGames } from './book-games.ts';
import { viewOf } from './mount.tsx';

export const createView = viewOf(Library, styles, (root) => ({ games: bookGames(root) }));
