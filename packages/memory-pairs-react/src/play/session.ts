import type { MemoryPairsConfig, MemoryPairsMove, MemoryPairsView } from '@parlour/memory-pairs';
import type { PlayProps } from '@parlour/react';

export type MemoryPairsPlayProps = PlayProps<MemoryPairsConfig, MemoryPairsMove, MemoryPairsView>;

/** Minutes and seconds, as in 2:05. */
export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
