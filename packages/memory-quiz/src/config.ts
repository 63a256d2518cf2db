import { parseSettings, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';

export const COUNTS = [2, 5, 8, 12, 15] as const;
export const DISPLAY_SECONDS = { min: 0.5, max: 10, step: 0.5 } as const;

export const LEVELS = {
  beginner: { min: 1, max: 9 },
  easy: { min: 10, max: 99 },
  medium: { min: 100, max: 499 },
  hard: { min: 500, max: 999 },
  expert: { min: 1, max: 999 },
} as const;

export type Difficulty = keyof typeof LEVELS;

export interface MemoryQuizConfig {
  count: (typeof COUNTS)[number];
  displaySeconds: number;
  difficulty: Difficulty;
  mode: 'cooperative' | 'competitive';
}

/** How many different numbers a level has. */
export const supplyOf = (difficulty: Difficulty): number =>
  LEVELS[difficulty].max - LEVELS[difficulty].min + 1;

/** The digits in a level's largest number. */
export const digitsOf = (difficulty: Difficulty): number => String(LEVELS[difficulty].max).length;

export const hasShortNumbers = (difficulty: Difficulty): boolean =>
  String(LEVELS[difficulty].min).length < digitsOf(difficulty);

const configSchema = v.object({
  count: v.optional(v.picklist(COUNTS), 5),
  displaySeconds: v.optional(
    v.pipe(
      v.number(),
      v.minValue<number, number>(DISPLAY_SECONDS.min),
      v.maxValue<number, number>(DISPLAY_SECONDS.max),
      v.check((seconds) => seconds % DISPLAY_SECONDS.step === 0),
    ),
    2,
  ),
  difficulty: v.optional(v.picklist(Object.keys(LEVELS) as Difficulty[]), 'easy'),
  mode: v.optional(v.picklist(['cooperative', 'competitive']), 'cooperative'),
});

export function parseConfig(input: unknown): Result<MemoryQuizConfig> {
  const parsed = parseSettings(configSchema, input);
  return parsed.ok && parsed.value.count > supplyOf(parsed.value.difficulty)
    ? refuse('too-few-numbers')
    : parsed;
}
