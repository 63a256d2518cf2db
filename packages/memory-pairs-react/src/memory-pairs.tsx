import type { MemoryPairsConfig, MemoryPairsView } from '@parlour/memory-pairs';
import { LocalGame, type GameProps } from '@parlour/react';
import type { ReactElement } from 'react';
import { parts } from './parts.ts';

export type MemoryPairsProps = GameProps<MemoryPairsConfig, MemoryPairsView>;

/** The whole game. It needs no props, provider or server. */
export function MemoryPairs(props: MemoryPairsProps): ReactElement {
  return <LocalGame {...props} parts={parts} />;
}
