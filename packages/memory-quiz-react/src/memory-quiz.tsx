import type { MemoryQuizConfig, MemoryQuizView } from '@parlour/memory-quiz';
import { LocalGame, type GameProps } from '@parlour/react';
import type { ReactElement } from 'react';
import { parts } from './parts.ts';

export type MemoryQuizProps = GameProps<MemoryQuizConfig, MemoryQuizView>;

/** The whole game. It needs no props, provider or server. */
export function MemoryQuiz(props: MemoryQuizProps): ReactElement {
  return <LocalGame {...props} parts={parts} />;
}
