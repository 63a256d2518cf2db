import type { MemoryQuizConfig, MemoryQuizMove, MemoryQuizView } from '@parlour/memory-quiz';
import { LocalGame, withRef, type GameProps } from '@parlour/react';
import type { ReactElement } from 'react';
import { parts } from './parts.ts';

export type MemoryQuizProps = GameProps<MemoryQuizConfig, MemoryQuizView, MemoryQuizMove>;

/** The whole game. It needs no props, provider or server. */
export const MemoryQuiz = /* @__PURE__ */ withRef(function MemoryQuiz(
  props: MemoryQuizProps,
): ReactElement {
  return <LocalGame {...props} parts={parts} />;
});
