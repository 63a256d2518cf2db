import { neighbourhoods, type Position } from './position.ts';

export const UNKNOWN = 0;
export const SAFE = 1;
export const MINE = 2;

/** What single numbers prove, and the numbers that still have something to say. */
export interface Knowledge {
  /** For each cell. An open one is `SAFE`. */
  verdicts: Uint8Array;
  /** The open cells that have a neighbour which is `UNKNOWN`. */
  clues: number[];
}

/** How many of a clue's mines are among its `UNKNOWN` neighbours. */
export function lackOf(shown: number, around: number[], verdicts: Uint8Array): number {
  return around.reduce((lack, other) => lack - Number(verdicts[other] === MINE), shown);
}

/** Draws every conclusion that one number allows, starting from `earlier`. `null` if they clash. */
export function deduce(position: Position, earlier?: Knowledge): Knowledge | null {
  const { cells } = position;
  const around = neighbourhoods(position);
  const verdicts = earlier?.verdicts.slice() ?? new Uint8Array(cells.length);
  const start = earlier?.clues ?? [];
  if (!earlier) {
    for (let cell = 0; cell < cells.length; cell += 1) {
      if (cells[cell] !== null) {
        verdicts[cell] = SAFE;
        start.push(cell);
      }
    }
  }
  const isDone = new Uint8Array(cells.length).fill(1);
  start.forEach((clue) => (isDone[clue] = 0));
  const waiting = [...start];
  for (let clue = waiting.pop(); clue !== undefined; clue = waiting.pop()) {
    if (isDone[clue]) {
      continue;
    }
    const others = around[clue] as number[];
    let lack = cells[clue] as number;
    let unknown = 0;
    for (const other of others) {
      lack -= Number(verdicts[other] === MINE);
      unknown += Number(verdicts[other] === UNKNOWN);
    }
    if (lack < 0 || lack > unknown) {
      return null;
    }
    if (lack === 0 || lack === unknown) {
      isDone[clue] = 1;
      for (const other of unknown > 0 ? others : []) {
        if (verdicts[other] === UNKNOWN) {
          verdicts[other] = lack === 0 ? SAFE : MINE;
          waiting.push(...(around[other] as number[]));
        }
      }
    }
  }
  return { verdicts, clues: start.filter((clue) => !isDone[clue]) };
}

/** Cells that touch the same clues, and so cannot be told apart. */
export interface Box {
  cells: number[];
  clues: Clue[];
}

export interface Clue {
  cell: number;
  lack: number;
  boxes: Box[];
}

/** Boxes in breadth-first order from one of them. */
function spread(first: Box): Box[] {
  const reached = new Set([first]);
  for (const box of reached) {
    for (const { boxes } of box.clues) {
      boxes.forEach((other) => reached.add(other));
    }
  }
  return [...reached];
}

/** The frontier as parts that share no clue. Each runs from one of its ends, so few clues are open at once. */
export function componentsOf(position: Position, { verdicts, clues }: Knowledge): Box[][] {
  const around = neighbourhoods(position);
  const touching = new Map<number, Clue[]>();
  for (const cell of clues) {
    const others = around[cell] as number[];
    const lack = lackOf(position.cells[cell] as number, others, verdicts);
    const clue: Clue = { cell, lack, boxes: [] };
    for (const other of others) {
      if (verdicts[other] === UNKNOWN && !touching.get(other)?.push(clue)) {
        touching.set(other, [clue]);
      }
    }
  }
  const unplaced = new Set<Box>();
  for (const [cell, own] of touching) {
    const twin = own[0]?.boxes.find(
      (box) => box.clues.length === own.length && box.clues.every((clue, at) => clue === own[at]),
    );
    if (twin) {
      twin.cells.push(cell);
    } else {
      const box = { cells: [cell], clues: own };
      own.forEach(({ boxes }) => boxes.push(box));
      unplaced.add(box);
    }
  }
  const components: Box[][] = [];
  for (const box of unplaced) {
    const component = spread(spread(box).at(-1) as Box);
    component.forEach((each) => unplaced.delete(each));
    components.push(component);
  }
  return components;
}
