import {
  minesweeper,
  type MinesweeperConfig,
  type MinesweeperMove,
  type MinesweeperView,
} from '@parlour/minesweeper';
import { later, type GameParts } from '@parlour/react';
import { MinesweeperPlay } from './play.tsx';
import { useText } from './text.ts';

export const parts: GameParts<MinesweeperConfig, MinesweeperMove, MinesweeperView> = {
  game: minesweeper,
  Play: MinesweeperPlay,
  Setup: later(async () => (await import('./options.tsx')).Options),
  startsAtOnce: true,
  useText,
};
