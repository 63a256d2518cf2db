import { classicalTables } from './classical-tables.ts';
import { at, DIRECTIONS, EMPTY, lowestBit, type CompactBoard } from './compact-board.ts';

/** The most moves that a walk may take. The enemy has wandered off before a longer one ends. */
const LONGEST = 9;

/** Whether a square is one to walk to, one to walk over, or one to keep off. */
export type Ground = 'goal' | 'open' | 'barred';

export interface Walk {
  /** The first move. */
  move: number;
  /** The moves up to the goal, with that one. */
  length: number;
}

function stridesFrom({ squares }: CompactBoard, id: number, from: number): number[] {
  const paces = [1, 2, 3].slice(0, at(classicalTables().paces, id));
  const isFree = (square: number): boolean => squares[square] === EMPTY || squares[square] === id;
  return [...DIRECTIONS.subarray(0, 4)]
    .filter((step) => paces.every((pace) => isFree(from + pace * step)))
    .map((step) => from + paces.length * step);
}

/**
 * Classical rules: the shortest walks by which one piece reaches a goal while all else stands still.
 * `survey` is given each square as one leap from where the piece stands.
 */
export function walksOf(board: CompactBoard, survey: (leap: number) => Ground): Walk[] {
  const walks: Walk[] = [];
  for (let left = at(board.alive, board.turn); left; left &= left - 1) {
    const id = board.turn * 32 + lowestBit(left);
    const home = at(board.places, id);
    const seen = new Set([home]);
    // Each square of the front has the squares of the first moves that lead to it.
    let front = new Map(stridesFrom(board, id, home).map((to) => [to, [to]]));
    for (let length = 1; length <= LONGEST && front.size > 0; length += 1) {
      const next = new Map<number, number[]>();
      front.forEach((_, square) => seen.add(square));
      for (const [square, firsts] of front) {
        const ground = survey(home | (square << 8));
        if (ground === 'goal') {
          walks.push(...firsts.map((first) => ({ move: home | (first << 8), length })));
        }
        for (const to of ground === 'open' ? stridesFrom(board, id, square) : []) {
          if (!seen.has(to)) {
            next.set(to, [...new Set([...(next.get(to) ?? []), ...firsts])]);
          }
        }
      }
      front = next;
    }
  }
  return walks;
}
