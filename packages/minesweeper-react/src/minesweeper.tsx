import type { MinesweeperConfig, MinesweeperView } from '@parlour/minesweeper';
import { LocalGame, type GameProps } from '@parlour/react';
import type { ReactElement } from 'react';
import { parts } from './parts.ts';

export type MinesweeperProps = GameProps<MinesweeperConfig, MinesweeperView>;

/** The whole game. It needs no props, provider or server. */
export function Minesweeper(props: MinesweeperProps): ReactElement {
  return <LocalGame {...props} parts={parts} />;
}
