import { FILES } from '../rules/cells.ts';
import { PACES } from '../rules/classical.ts';
import { numbered, PYRAMID } from './compact-board.ts';
import { totalOf } from '../rules/pieces.ts';

export interface ClassicalTables {
  /** Each piece's number. A pyramid's is its full total. */
  values: Int32Array;
  paces: Int32Array;
  /** Each layer's number, at `side * 8 + layer`. */
  layerValues: Int32Array;
  /** A pyramid's total, at `side * 64 + layers`. */
  totals: Int32Array;
  /** At `a * 64 + b`, a mask of the distances from which a alone could catch b. */
  ranges: Int32Array;
}

/** Whether a number catches another from that far, by meeting or by assault. */
export const catchesAlone = (a: number, pace: number, distance: number, b: number): boolean =>
  (distance === pace && a === b) ||
  (distance > 2 && (a * (distance - 1) === b || a === b * (distance - 1)));

/** Every total that some of these numbers make, as a pyramid loses its layers. */
const subtotalsOf = (numbers: number[]): number[] =>
  numbers.reduce<number[]>((sums, next) => [...sums, next, ...sums.map((sum) => sum + next)], []);

function build(): ClassicalTables {
  const tables = {
    values: new Int32Array(64),
    paces: new Int32Array(64),
    layerValues: new Int32Array(16),
    totals: new Int32Array(128),
    ranges: new Int32Array(64 * 64),
  };
  const pieces = numbered('classical');
  for (const a of pieces) {
    tables.values[a.n] = totalOf(a);
    tables.paces[a.n] = PACES[a.shape];
    const own = subtotalsOf(a.numbers);
    for (const b of pieces.filter(({ side }) => side !== a.side)) {
      const prey = subtotalsOf(b.numbers);
      let mask = 0;
      for (let distance = 1; distance < FILES; distance += 1) {
        const catches = (x: number): boolean =>
          prey.some((y) => catchesAlone(x, PACES[a.shape], distance, y));
        mask |= own.some(catches) ? 1 << distance : 0;
      }
      tables.ranges[a.n * 64 + b.n] = mask;
    }
    if ((a.n & 31) === PYRAMID) {
      tables.layerValues.set(a.numbers, (a.n >> 5) * 8);
      for (let layers = 0; layers < 64; layers += 1) {
        const numbers = a.numbers.filter((_, layer) => layers & (1 << layer));
        tables.totals[(a.n >> 5) * 64 + layers] = totalOf({ numbers });
      }
    }
  }
  return tables;
}

let built: ClassicalTables | undefined;

export const classicalTables = (): ClassicalTables => (built ??= build());
