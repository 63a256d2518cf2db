import {
  memoryPairs,
  type MemoryPairsConfig,
  type MemoryPairsMove,
  type MemoryPairsView,
} from '@parlour/memory-pairs';
import { memoryPairsBot } from '@parlour/memory-pairs/bot';
import type { GameParts } from '@parlour/react';
import { MemoryPairsPlay } from './play/play.tsx';
import { MemoryPairsSetup } from './setup/setup.tsx';
import { useText } from './text.ts';

export const parts: GameParts<MemoryPairsConfig, MemoryPairsMove, MemoryPairsView> = {
  game: memoryPairs,
  Play: MemoryPairsPlay,
  Setup: MemoryPairsSetup,
  agent: memoryPairsBot,
  useText,
};
