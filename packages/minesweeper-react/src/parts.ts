import type { AgentRequest } from '@parlour/core';
import {
  minesweeper,
  type MinesweeperConfig,
  type MinesweeperMove,
  type MinesweeperView,
} from '@parlour/minesweeper';
import { later, type GameParts } from '@parlour/react';
import { MinesweeperPlay } from './play/play.tsx';
import { SideName } from './play/side-name.tsx';
import { useText } from './text.ts';

export const parts: GameParts<MinesweeperConfig, MinesweeperMove, MinesweeperView> = {
  game: minesweeper,
  Play: MinesweeperPlay,
  Setup: later(async () => (await import('./setup/options.tsx')).Options),
  SideName,
  Daily: later(async () => (await import('./setup/daily.tsx')).Daily),
  agent: {
    levels: 0,
    choose: async (request, unwanted, signal) =>
      (await import('./coach/ask.ts')).ask<'deal'>(
        ['deal', [request as AgentRequest<MinesweeperView>]],
        signal ?? unwanted,
      ),
  },
  startsAtOnce: true,
  useText,
};
