import { ok, parseSettings, refuse, wholeNumber, type Result } from '@parlour/core';
import * as v from 'valibot';
import { readCode } from './board-code.ts';
import { areCells, type BoardSize } from './board.ts';

const ORIGINS = ['retried', 'opened', 'daily'] as const;

export interface MinesweeperConfig extends BoardSize {
  /** Dealt boards can be cleared by logic alone. The dealer's agent makes them. */
  noGuess: boolean;
  /** The mined cells of a given board. Nothing is dealt, so the first reveal may hit a mine. */
  layout?: number[];
  /** A safe cell of the given board, marked as the place to begin. */
  start?: number;
  /** How the player came by the given board. The next game is then dealt afresh. */
  origin?: (typeof ORIGINS)[number];
  /** Somebody's time on the given board, in milliseconds. */
  timeToBeat?: number;
  /** A board from `boardCode`, in place of its size, layout, start and time to beat. */
  board?: string;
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
  origin: v.optional(v.picklist(ORIGINS)),
  timeToBeat: v.optional(wholeNumber(1, 2 ** 40)),
  board: v.optional(v.string()),
});

export function parseConfig(input: unknown): Result<MinesweeperConfig> {
  const parsed = parseSettings(configSchema, input);
  if (!parsed.ok) {
    return parsed;
  }
  const { width, height, noGuess, layout, start, origin, timeToBeat, board: code } = parsed.value;
  if (code !== undefined) {
    const read = readCode(code);
    return read.ok ? parseConfig({ timeToBeat, ...read.value, noGuess, origin }) : read;
  }
  const { mines = layout?.length ?? PRESETS.standard.mines } = parsed.value;
  const board = { width, height, mines, noGuess };
  if (!layout) {
    if (start !== undefined || origin || timeToBeat) {
      return refuse('layout-missing');
    }
    return mines > mostMines(width, height) ? refuse('too-many-mines') : ok(board);
  }
  const cells = width * height;
  if (!areCells(board, layout) || layout.length === 0 || layout.length === cells) {
    return refuse('bad-layout');
  }
  if (mines !== layout.length) {
    return refuse('layout-mismatch');
  }
  if (start !== undefined && (start >= cells || layout.includes(start))) {
    return refuse('bad-start');
  }
  return ok({
    ...board,
    layout,
    ...(start === undefined ? {} : { start }),
    ...(origin && { origin }),
    ...(timeToBeat && { timeToBeat }),
  });
}
