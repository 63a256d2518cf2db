import type { Box, Clue } from './frontier.ts';

/** Weights by number of mines: `weights[k]` is for `least + k` of them. */
interface Spread {
  least: number;
  weights: number[];
}

/** Counts down as work is done. */
export interface Budget {
  left: number;
}

/** The ways to fill the first boxes that leave the same lack in every open clue. */
interface Way extends Spread {
  lacks: number[];
  /** By the next box's number of mines. */
  next: (Way | undefined)[];
  /** Like `weights`, for all that comes after. */
  onward: number[];
}

/** A component's layouts, counted box by box without listing them. */
export interface Tally extends Spread {
  boxes: Box[];
  /** For each box and its number of mines: the ways to lay them, tilted. */
  factors: number[][];
  layers: Way[][];
  /** The logarithm of what the weights were divided by. */
  scale: number;
}

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Divides weights by their greatest, to keep them in range, and gives its logarithm. */
export function rescale(lists: number[][]): number {
  let top = 0;
  for (const list of lists) {
    for (const weight of list) {
      top = weight > top ? weight : top;
    }
  }
  if (top === 0 || (top > 1e-9 && top < 1e9)) {
    return 0;
  }
  lists.forEach((list) => list.forEach((weight, at) => (list[at] = weight / top)));
  return Math.log(top);
}

function factorsFor(size: number, tilt: number): number[] {
  const factors = [1];
  for (let mines = 1; mines <= size; mines += 1) {
    factors.push(((factors[mines - 1] as number) * tilt * (size - mines + 1)) / mines);
  }
  return factors;
}

function add(to: Spread, { least, weights }: Spread, mines: number, factor: number): void {
  for (; to.least > least + mines; to.least -= 1) {
    to.weights.unshift(0);
  }
  const shift = least + mines - to.least;
  while (to.weights.length < shift + weights.length) {
    to.weights.push(0);
  }
  for (let at = 0; at < weights.length; at += 1) {
    (to.weights[shift + at] as number) += (weights[at] as number) * factor;
  }
}

/** Sixteen digits of base nine fit a number. */
const keyOf = (lacks: number[]): number | string =>
  lacks.length <= 16 ? lacks.reduce((key, lack) => key * 9 + lack, 0) : lacks.join('');

/**
 * Counts a component's layouts by their number of mines, with each mine weighted by `tilt`.
 * No weights means that it has none. `null` means that the budget ran out.
 */
export function tally(boxes: Box[], tilt: number, budget: Budget): Tally | null {
  const first: Way = { least: 0, weights: [1], lacks: [], next: [], onward: [] };
  const layers = [[first]];
  const factors = boxes.map(({ cells }) => factorsFor(cells.length, tilt));
  /** How many of each clue's cells are in boxes yet to come. */
  const room = new Map<Clue, number>();
  let open: Clue[] = [];
  let scale = 0;
  for (const [place, { cells, clues }] of boxes.entries()) {
    const before = open;
    for (const clue of clues) {
      const had = room.get(clue) ?? clue.boxes.reduce((sum, box) => sum + box.cells.length, 0);
      room.set(clue, had - cells.length);
    }
    open = [...before, ...clues.filter((clue) => !before.includes(clue))].filter((clue) =>
      room.get(clue),
    );
    const describe = (clue: Clue): { from: number; lack: number; room: number; takes: number } => ({
      from: before.indexOf(clue),
      lack: clue.lack,
      room: room.get(clue) ?? 0,
      takes: Number(clues.includes(clue)),
    });
    const [touched, carried] = [clues.map(describe), open.map(describe)];
    const reached = new Map<number | string, Way>();
    for (const way of layers[place] as Way[]) {
      let [fewest, most] = [0, cells.length];
      for (const clue of touched) {
        const lack = clue.from < 0 ? clue.lack : (way.lacks[clue.from] as number);
        fewest = Math.max(fewest, lack - clue.room);
        most = Math.min(most, lack);
      }
      for (let mines = fewest; mines <= most; mines += 1) {
        const lacks = carried.map(
          ({ from, lack, takes }) =>
            (from < 0 ? lack : (way.lacks[from] as number)) - takes * mines,
        );
        const key = keyOf(lacks);
        let next = reached.get(key);
        if (!next) {
          next = { least: way.least + mines, weights: [], lacks, next: [], onward: [] };
          reached.set(key, next);
        }
        add(next, way, mines, factors[place]?.[mines] as number);
        way.next[mines] = next;
        budget.left -= 16 + lacks.length + way.weights.length;
      }
      if (budget.left < 0) {
        return null;
      }
    }
    const layer = [...reached.values()];
    scale += rescale(layer.map(({ weights }) => weights));
    layers.push(layer);
  }
  const { least = 0, weights = [] } = layers.at(-1)?.[0] ?? {};
  return { boxes, factors, layers, scale, least, weights };
}

/** Writes each cell's chance of a mine. `outside` weighs the rest of the board for each of the tally's totals. */
export function writeChances(counted: Tally, outside: number[], chances: Float64Array): void {
  const { boxes, factors, layers } = counted;
  (layers.at(-1)?.[0] as Way).onward = outside;
  for (let place = boxes.length - 1; place >= 0; place -= 1) {
    const { cells } = boxes[place] as Box;
    const layer = layers[place] as Way[];
    // Two sums, so that a certain cell comes out as exactly 0 or 1.
    let [mined, free] = [0, 0];
    for (const way of layer) {
      const { weights } = way;
      const onward = (way.onward = zeros(weights.length));
      way.next.forEach((next, mines) => {
        const { least, onward: after } = next as Way;
        const shift = way.least + mines - least;
        const factor = factors[place]?.[mines] as number;
        let weight = 0;
        for (let at = 0; at < weights.length; at += 1) {
          const rest = (after[shift + at] as number) * factor;
          (onward[at] as number) += rest;
          weight += rest * (weights[at] as number);
        }
        mined += weight * mines;
        free += weight * (cells.length - mines);
      });
    }
    rescale(layer.map(({ onward }) => onward));
    cells.forEach((cell) => (chances[cell] = mined / (mined + free)));
  }
}
