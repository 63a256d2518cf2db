import { ok, refuse, seededRandom, type Result } from '@parlour/core';

/** A board with its mines laid. */
export interface Board {
  width: number;
  height: number;
  layout: number[];
  start?: number;
  /** Somebody's time on it, in milliseconds. */
  timeToBeat?: number;
}

/** Each character of a code's layout holds this many cells, the first in its lowest bit. */
export const BITS = 5;

/** `ms1-<width>x<height>-<start>-<layout>-<check>`, or `ms2-<time to beat>-` and then the same. */
const CODE = /^(ms(?:1|2-(\d+))-(\d+)x(\d+)-(\d*)-([\da-v]{1,2000}))-(\w+)$/;

export const checkOf = (body: string): string =>
  Math.floor(seededRandom(body)() * 2 ** 30).toString(36);

export function readCode(code: string): Result<Board> {
  const [, body = '', time, width, height, start, cells = '', check] = CODE.exec(code) ?? [];
  if (check !== checkOf(body)) {
    return refuse(/^ms([3-9]|\d\d+)-/.test(code) ? 'board-newer' : 'board-damaged');
  }
  const layout = [...Array(cells.length * BITS).keys()].filter(
    (cell) => (parseInt(cells.charAt(cell / BITS), 2 ** BITS) >> (cell % BITS)) & 1,
  );
  return ok({
    width: Number(width),
    height: Number(height),
    layout,
    ...(start && { start: Number(start) }),
    ...(time && { timeToBeat: Number(time) }),
  });
}
