import type { MemoryQuizConfig, MemoryQuizMove, MemoryQuizView } from '@parlour/memory-quiz';
import type { PlayProps } from '@parlour/react';

export type MemoryQuizPlayProps = PlayProps<MemoryQuizConfig, MemoryQuizMove, MemoryQuizView>;

export const foundCount = ({ cards }: MemoryQuizView): number =>
  cards.filter(({ foundBy }) => foundBy !== null).length;
