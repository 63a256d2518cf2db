import type { MinesweeperConfig, MinesweeperMove, MinesweeperView } from '@parlour/minesweeper';
import { LocalGame, withRef, type GameProps } from '@parlour/react';
import type { ReactElement } from 'react';
import { parts } from './parts.ts';

export type MinesweeperProps = GameProps<MinesweeperConfig, MinesweeperView, MinesweeperMove>;

/** The whole game. It needs no props, provider or server. */
export const Minesweeper = /* @__PURE__ */ withRef(function Minesweeper(
  props: MinesweeperProps,
): ReactElement {
  return <LocalGame {...props} parts={parts} />;
});
