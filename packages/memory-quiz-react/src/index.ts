export type { MemoryQuizConfig, MemoryQuizMove, MemoryQuizView } from '@parlour/memory-quiz';
export type {
  Features,
  GameHandle,
  GameStorage,
  MatchRecord,
  MatchResult,
  Messages,
  MoveEvent,
  Outcome,
  PlayerOption,
  ResultsProps,
  Score,
  Theme,
} from '@parlour/react';
export { MemoryQuizCards } from './board/cards.tsx';
export type { MemoryQuizCardsProps } from './board/cards.tsx';
export { MemoryQuiz } from './memory-quiz.tsx';
export type { MemoryQuizProps } from './memory-quiz.tsx';
export { MemoryQuizPlay } from './play/play.tsx';
export type { MemoryQuizPlayProps } from './play/session.ts';
export { MemoryQuizSetup } from './setup/setup.tsx';
