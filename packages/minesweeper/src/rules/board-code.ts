import { ok, refuse, seededRandom, type Result } from '@parlour/core';

/** A board with its mines laid. */
export interface Board {
  width: number;
  height: number;
  layout: number[];
  start?: number;
}

/** Each character of a code's layout holds this many cells, the first in its lowest bit. */
export const BITS = 5;

/** `ms<version>-<width>x<height>-<start>-<layout>-<check>` */
const CODE = /^(ms1-(\d+)x(\d+)-(\d*)-([\da-v]{1,2000}))-(\w+)$/;

export const checkOf = (body: string): string =>
  Math.floor(seededRandom(body)() * 2 ** 30).toString(36);

export function readCode(code: string): Result<Board> {
  const [, body = '', width, height, start, cells = '', check] = CODE.exec(code) ?? [];
  if (check !== checkOf(body)) {
    return refuse(/^ms([2-9]|\d\d+)-/.test(code) ? 'board-newer' : 'board-damaged');
  }
  const layout = [...Array(cells.length * BITS).keys()].filter(
    (cell) => (parseInt(cells.charAt(cell / BITS), 2 ** BITS) >> (cell % BITS)) & 1,
  );
  const board = { width: Number(width), height: Number(height), layout };
  return ok(start ? { ...board, start: Number(start) } : board);
}
