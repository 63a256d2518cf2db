import { ok, parseSettings, refuse, wholeNumber, type Result } from '@parlour/core';
import * as v from 'valibot';

export interface BoardSize {
  width: number;
  height: number;
  mines: number;
}

export interface MinesweeperConfig extends BoardSize {
  /** Boards that logic alone can clear are not dealt yet, so `true` is refused. */
  noGuess: boolean;
  /** The mined cells of a given board. Nothing is dealt, so the first reveal may hit a mine. */
  layout?: number[];
  /** A safe cell of the given board, marked as the place to begin. */
  start?: number;
  /** The given board is one that the player has seen before. */
  retry?: boolean;
}

export const SIDE = { min: 5, max: 100 } as const;

export const PRESETS = {
  standard: { width: 11, height: 18, mines: 30 },
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, BoardSize>;

/** A dealt board keeps nine cells free, for the first reveal and its neighbours. */
export const mostMines = (width: number, height: number): number => width * height - 9;

const MOST_CELLS = SIDE.max * SIDE.max;

export const cellSchema = wholeNumber(0, MOST_CELLS - 1);

const configSchema = v.object({
  width: v.optional(wholeNumber(SIDE.min, SIDE.max), PRESETS.standard.width),
  height: v.optional(wholeNumber(SIDE.min, SIDE.max), PRESETS.standard.height),
  mines: v.optional(wholeNumber(1, Infinity)),
  noGuess: v.optional(v.boolean(), false),
  layout: v.optional(v.array(cellSchema)),
  start: v.optional(cellSchema),
  retry: v.optional(v.boolean()),
});

export function parseConfig(input: unknown): Result<MinesweeperConfig> {
  const parsed = parseSettings(configSchema, input);
  if (!parsed.ok) {
    return parsed;
  }
  const { width, height, noGuess, layout, start, retry } = parsed.value;
  const { mines = layout?.length ?? PRESETS.standard.mines } = parsed.value;
  const board = { width, height, mines, noGuess };
  if (noGuess) {
    return refuse('no-guess-unavailable');
  }
  if (!layout) {
    if (start !== undefined || retry) {
      return refuse('layout-missing');
    }
    return mines > mostMines(width, height) ? refuse('too-many-mines') : ok(board);
  }
  const cells = width * height;
  const mined = new Set(layout);
  const fits = layout.every((cell) => cell < cells);
  if (!fits || mined.size !== layout.length || mined.size === 0 || mined.size === cells) {
    return refuse('bad-layout');
  }
  if (mines !== layout.length) {
    return refuse('layout-mismatch');
  }
  if (start !== undefined && (start >= cells || mined.has(start))) {
    return refuse('bad-start');
  }
  return ok({
    ...board,
    layout,
    ...(start === undefined ? {} : { start }),
    ...(retry && { retry }),
  });
}
