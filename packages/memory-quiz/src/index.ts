export { COUNTS, digitsOf, DISPLAY_SECONDS, LEVELS, supplyOf } from './config.ts';
export type { Difficulty, MemoryQuizConfig } from './config.ts';
export { memoryQuiz } from './memory-quiz.ts';
export { isContest, ranking } from './scores.ts';
export type { QuizScore, QuizStanding } from './scores.ts';
export type { MemoryQuizMove, MemoryQuizState } from './state.ts';
export { createTypist } from './typist.ts';
export type { Typist, TypistOptions } from './typist.ts';
export type { MemoryQuizView } from './view.ts';
