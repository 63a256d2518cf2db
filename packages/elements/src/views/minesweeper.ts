import { Minesweeper } from '@parlour/minesweeper-react';
import styles from '@parlour/minesweeper-react/styles.css?inline';
import { viewOf } from './mount.tsx';

export const createView = viewOf(Minesweeper, styles);
