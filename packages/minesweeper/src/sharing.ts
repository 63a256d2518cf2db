import { refuse, type Result } from '@parlour/core';
import { measure } from './records/measures.ts';
import { BITS, checkOf, type Board } from './rules/board-code.ts';
import { parseConfig, SIDE, type MinesweeperConfig } from './rules/config.ts';
import type { MinesweeperView } from './rules/view.ts';

export type { Board } from './rules/board-code.ts';

const MBF_HEADER = 4;

/** A board as text that fits in a link. The config `{ board: code }` plays it. */
export function boardCode({ width, height, layout, start, timeToBeat }: Board): string {
  const digits = new Array<number>(Math.ceil((width * height) / BITS)).fill(0);
  layout.forEach((cell) => ((digits[Math.floor(cell / BITS)] as number) |= 1 << (cell % BITS)));
  const cells = digits.map((digit) => digit.toString(2 ** BITS)).join('');
  // In the oldest version that holds it, so that as many releases as can will open it.
  const version = timeToBeat ? `ms2-${timeToBeat}` : 'ms1';
  const body = `${version}-${width}x${height}-${start ?? ''}-${cells}`;
  return `${body}-${checkOf(body)}`;
}

/**
 * A finished game's board, or `null` while it lasts. It has the game's time if that was a fair win:
 * with no help, and on mines that the player had not seen before. Else it keeps the time it came with.
 */
export function boardOf(view: MinesweeperView): Board | null {
  const { width, height, layout, start, status, assisted, origin } = view;
  const isFair = status === 'won' && !assisted && origin !== 'retried';
  const timeToBeat = (isFair && measure(view)?.ms) || view.timeToBeat;
  return layout && { width, height, layout, start: start ?? undefined, timeToBeat };
}

/** The board whose code stands in this text, such as a pasted link. */
export function boardInText(text: string): Result<MinesweeperConfig> {
  const [board] = /ms\d+-[\d-]+x[\w-]*/.exec(text.toLowerCase()) ?? [];
  return board ? parseConfig({ board, origin: 'opened' }) : refuse('board-missing');
}

export function writeMbf({ width, height, layout }: Board): Uint8Array<ArrayBuffer> {
  const places = layout.flatMap((cell) => [cell % width, Math.floor(cell / width)]);
  return Uint8Array.from([width, height, layout.length >> 8, layout.length & 255, ...places]);
}

export function readMbf(bytes: Uint8Array): Result<MinesweeperConfig> {
  const [width = 0, height = 0, high = 0, low = 0] = bytes;
  const length = MBF_HEADER + 2 * (high * 256 + low);
  if (bytes.length !== length) {
    return refuse(bytes.length < length ? 'mbf-too-short' : 'mbf-too-long');
  }
  if ([width, height].some((side) => side < SIDE.min || side > SIDE.max)) {
    return refuse('mbf-size');
  }
  const layout: number[] = [];
  for (let at = MBF_HEADER; at < length; at += 2) {
    const [x = 0, y = 0] = bytes.subarray(at, at + 2);
    if (x >= width || y >= height) {
      return refuse('mbf-off-the-board');
    }
    layout.push(y * width + x);
  }
  if (new Set(layout).size < layout.length) {
    return refuse('mbf-mine-twice');
  }
  return layout.length === 0 || layout.length === width * height
    ? refuse('mbf-no-game')
    : parseConfig({ width, height, layout, origin: 'opened' });
}
