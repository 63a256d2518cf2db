export { MemoryQuizCards } from './cards.tsx';
export type { MemoryQuizCardsProps } from './cards.tsx';
export { MemoryQuiz } from './memory-quiz.tsx';
export type { MemoryQuizProps } from './memory-quiz.tsx';
export { MemoryQuizPlay } from './play.tsx';
export type { MemoryQuizPlayProps } from './session.ts';
export { MemoryQuizSetup } from './setup.tsx';
