import { wholeNumber } from '@parlour/core';
import { useStoredForGame } from '@parlour/react';
import * as v from 'valibot';
import { LARGEST_CELL, SMALLEST_CELL } from './board/layout.ts';

export const DEFAULT_HOLD_MS = 400;
export const HOLD_MS = { min: 150, max: 1000, step: 50 } as const;

const holdSchema = wholeNumber(HOLD_MS.min, HOLD_MS.max);
const switchSchema = v.boolean();

/** How long this player holds a cell to flag it. */
export const useHoldMs = (): [number, (ms: number) => void] =>
  useStoredForGame('hold', holdSchema, DEFAULT_HOLD_MS);

export const useFlagMode = (): [boolean, (isOn: boolean) => void] =>
  useStoredForGame('flag-mode', switchSchema, false);

export interface Controls {
  /** A flag gives way to a question mark. */
  questionMarks: boolean;
  tapChords: boolean;
  /** In pixels, or `null` for the largest that fits. */
  cellSize: number | null;
}

const USUAL_CONTROLS: Controls = { questionMarks: false, tapChords: true, cellSize: null };
const controlsSchema = v.object({
  questionMarks: switchSchema,
  tapChords: switchSchema,
  cellSize: v.nullable(wholeNumber(SMALLEST_CELL, LARGEST_CELL)),
});

export const useControls = (): [Controls, (controls: Controls) => void] =>
  useStoredForGame('controls', controlsSchema, USUAL_CONTROLS);

/** "No guessing" as the player last chose it, which a given board such as the daily one does not say. */
export const useNoGuess = (): [boolean, (isOn: boolean) => void] =>
  useStoredForGame('no-guess', switchSchema, false);
