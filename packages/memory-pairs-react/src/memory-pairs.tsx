import type { MemoryPairsConfig, MemoryPairsMove, MemoryPairsView } from '@parlour/memory-pairs';
import { LocalGame, withRef, type GameProps } from '@parlour/react';
import type { ReactElement } from 'react';
import { parts } from './parts.ts';

export type MemoryPairsProps = GameProps<MemoryPairsConfig, MemoryPairsView, MemoryPairsMove>;

/** The whole game. It needs no props, provider or server. */
export const MemoryPairs = /* @__PURE__ */ withRef(function MemoryPairs(
  props: MemoryPairsProps,
): ReactElement {
  return <LocalGame {...props} parts={parts} />;
});
