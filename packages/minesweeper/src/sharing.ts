import { refuse, type Result } from '@parlour/core';
import { BITS, checkOf, type Board } from './rules/board-code.ts';
import { parseConfig, SIDE, type MinesweeperConfig } from './rules/config.ts';

export type { Board } from './rules/board-code.ts';

const MBF_HEADER = 4;

/** A board as text that fits in a link. The config `{ board: code }` plays it. */
export function boardCode({ width, height, layout, start }: Board): string {
  const digits = new Array<number>(Math.ceil((width * height) / BITS)).fill(0);
  layout.forEach((cell) => ((digits[Math.floor(cell / BITS)] as number) |= 1 << (cell % BITS)));
  const cells = digits.map((digit) => digit.toString(2 ** BITS)).join('');
  const body = `ms1-${width}x${height}-${start ?? ''}-${cells}`;
  return `${body}-${checkOf(body)}`;
}

/** The board whose code stands in this text, such as a pasted link. */
export function boardInText(text: string): Result<MinesweeperConfig> {
  const [board] = /ms\d+-\d+x[\w-]*/.exec(text.toLowerCase()) ?? [];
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
