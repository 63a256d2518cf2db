/** A file from A to P and a rank from 1 to 8, such as `N1`. */
export type Cell = string;
export type Side = 'white' | 'black';
export type Step = readonly [files: number, ranks: number];

export const FILES = 16;
export const RANKS = 8;
export const SIDES = ['white', 'black'] as const;

/** Every cell, in the order of a board's array: A1 to P1, then A2. */
export const CELLS: readonly Cell[] = /* @__PURE__ */ Array.from(
  { length: FILES * RANKS },
  (_, at) => `${String.fromCharCode(65 + (at % FILES))}${Math.floor(at / FILES) + 1}`,
);

export const STRAIGHT: readonly Step[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
export const DIAGONAL: readonly Step[] = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

export const CELL_NAME = /^[A-P][1-8]$/;

/** A cell's place in a board's array. */
export const placeOf = (cell: Cell): number =>
  cell.charCodeAt(0) - 65 + (cell.charCodeAt(1) - 49) * FILES;
export const cellOf = (place: number): Cell => CELLS[place] ?? '';
export const fileOf = (place: number): number => place % FILES;
export const rankOf = (place: number): number => Math.floor(place / FILES);

export const opponentOf = (side: Side): Side => (side === 'white' ? 'black' : 'white');

export const isInEnemyHalf = (side: Side, place: number): boolean =>
  fileOf(place) < FILES / 2 === (side === 'white');

/** The next place in that direction, or -1 off the board. */
export function stepFrom(place: number, [files, ranks]: Step): number {
  const file = fileOf(place) + files;
  const rank = rankOf(place) + ranks;
  return file >= 0 && file < FILES && rank >= 0 && rank < RANKS ? rank * FILES + file : -1;
}

/** The direction and distance between two places, if they share a rank, file or diagonal. */
export function lineBetween(from: number, to: number): { step: Step; distance: number } | null {
  const files = fileOf(to) - fileOf(from);
  const ranks = rankOf(to) - rankOf(from);
  const distance = Math.max(Math.abs(files), Math.abs(ranks));
  const isLine = files === 0 || ranks === 0 || Math.abs(files) === Math.abs(ranks);
  return isLine && distance > 0 ? { step: [Math.sign(files), Math.sign(ranks)], distance } : null;
}

export const isStraight = ([files, ranks]: Step): boolean => files === 0 || ranks === 0;
