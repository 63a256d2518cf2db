import { deal } from '@parlour/core';

export interface BoardSize {
  width: number;
  height: number;
  mines: number;
}

/** The board's cover is one character a cell: one of these two, or the digit that it shows. */
export const COVERED = '#';
export const FLAGGED = 'F';

export type Sides = Pick<BoardSize, 'width' | 'height'>;

export function neighbours({ width, height }: Sides, cell: number): number[] {
  const x = cell % width;
  const y = (cell - x) / width;
  const around: number[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row += 1) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column += 1) {
      if (row !== y || column !== x) {
        around.push(row * width + column);
      }
    }
  }
  return around;
}

/** Whether these are different cells of the board. */
export const areCells = ({ width, height }: Sides, cells: number[]): boolean =>
  new Set(cells).size === cells.length && cells.every((cell) => cell < width * height);

/** Lays mines anywhere but on the first reveal and its neighbours. */
export function layMines(size: BoardSize, first: number, random: () => number): number[] {
  const spared = new Set([first, ...neighbours(size, first)]);
  const free: number[] = [];
  for (let cell = 0; cell < size.width * size.height; cell += 1) {
    if (!spared.has(cell)) {
      free.push(cell);
    }
  }
  return deal(free, random, size.mines).sort((a, b) => a - b);
}

/** Opens these safe cells, and floods outwards from each empty one. Flags stop the flood. */
export function flood(
  sides: Sides,
  cover: string,
  mined: ReadonlySet<number>,
  from: number[],
): string {
  const marks = cover.split('');
  const queue = [...from];
  for (const cell of queue) {
    if (marks[cell] === COVERED) {
      const around = neighbours(sides, cell);
      const count = around.filter((other) => mined.has(other)).length;
      marks[cell] = String(count);
      if (count === 0) {
        queue.push(...around.filter((other) => marks[other] === COVERED));
      }
    }
  }
  return marks.join('');
}
