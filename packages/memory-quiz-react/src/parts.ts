import {
  memoryQuiz,
  type MemoryQuizConfig,
  type MemoryQuizMove,
  type MemoryQuizView,
} from '@parlour/memory-quiz';
import type { GameParts } from '@parlour/react';
import { MemoryQuizPlay } from './play/play.tsx';
import { MemoryQuizSetup } from './setup/setup.tsx';
import { useText } from './text.ts';

export const parts: GameParts<MemoryQuizConfig, MemoryQuizMove, MemoryQuizView> = {
  game: memoryQuiz,
  Play: MemoryQuizPlay,
  Setup: MemoryQuizSetup,
  useText,
};
