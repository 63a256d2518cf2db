import { MemoryQuiz } from '@parlour/memory-quiz-react';
import styles from '@parlour/memory-quiz-react/styles.css?inline';
import { viewOf } from './mount.tsx';

export const createView = viewOf(MemoryQuiz, styles);
