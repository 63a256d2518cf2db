export { COUNTS, DISPLAY_SECONDS, LEVELS, supplyOf } from './config.ts';
export type { Difficulty, MemoryQuizConfig } from './config.ts';
export { memoryQuiz } from './memory-quiz.ts';
export type { MemoryQuizMove, MemoryQuizState } from './state.ts';
export type { MemoryQuizView, QuizScore } from './view.ts';
