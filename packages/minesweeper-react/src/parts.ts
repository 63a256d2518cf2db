import type { AgentRequest } from '@parlour/core';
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
  agent: {
    levels: 0,
    choose: async (request, unwanted) =>
      (await import('./ask.ts')).ask<'deal'>(
        ['deal', [request as AgentRequest<MinesweeperView>]],
        unwanted,
      ),
  },
  startsAtOnce: true,
  useText,
};
