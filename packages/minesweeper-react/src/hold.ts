import { wholeNumber } from '@parlour/core';
import { useStoredForGame } from '@parlour/react';

export const DEFAULT_HOLD_MS = 400;
export const HOLD_MS = { min: 150, max: 1000, step: 50 } as const;

const holdSchema = wholeNumber(HOLD_MS.min, HOLD_MS.max);

/** How long this player holds a cell to flag it. */
export const useHoldMs = (): [number, (ms: number) => void] =>
  useStoredForGame('hold', holdSchema, DEFAULT_HOLD_MS);
