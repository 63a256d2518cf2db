import { minesweeperEntry } from '@parlour/minesweeper-react/entry';
import type { GameEntry } from '@parlour/react';

const withStyles = (entry: GameEntry, styles: () => Promise<unknown>): GameEntry => ({
  ...entry,
  load: async () => (await Promise.all([entry.load(), styles()]))[0],
});

export const games: GameEntry[] = [
  withStyles(minesweeperEntry, () => import('@parlour/minesweeper-react/styles.css')),
];
