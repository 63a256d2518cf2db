import { numbered, PYRAMID } from './compact-board.ts';
import { POINTS } from '../rules/modern.ts';
import { progressionOf } from '../rules/progressions.ts';
import { reckonAlone, reckonAmbush, reckonBySum } from '../rules/relations.ts';

/** Among a capture's helpers, this bit means that it needs none. */
export const UNAIDED = 1 << 30;

/** Each relation between two pieces, at `a * 64 + b`, as a mask of the third pieces that fit. */
export interface ModernTables {
  /** The helpers with which a lands on b. */
  helpers: Int32Array;
  /** The partners with which b ambushes a. */
  partners: Int32Array;
  /** The other ends of a progression with a in the middle and b at one end. */
  ends: Int32Array;
  points: Int32Array;
  /** Each piece's directions, as a range of `DIRECTIONS`. */
  firstDirection: Int32Array;
  lastDirection: Int32Array;
}

function build(): ModernTables {
  const pairs = (): Int32Array => new Int32Array(64 * 64);
  const each = (): Int32Array => new Int32Array(64);
  const tables = {
    ...{ helpers: pairs(), partners: pairs(), ends: pairs() },
    ...{ points: each(), firstDirection: each(), lastDirection: each() },
  };
  const pieces = numbered('modern');
  for (const a of pieces) {
    const friends = pieces.filter(({ side, n }) => side === a.side && n !== a.n);
    const maskOf = (fits: (number: number, n: number) => unknown): number =>
      friends.reduce(
        (mask, { n, numbers }) => (numbers.some((h) => fits(h, n & 31)) ? mask | (1 << n) : mask),
        0,
      );
    tables.points[a.n] = POINTS[a.shape];
    tables.firstDirection[a.n] = a.shape === 'circle' ? 4 : 0;
    tables.lastDirection[a.n] = a.shape === 'triangle' ? 3 : 7;
    for (const b of pieces) {
      const some = (holds: (x: number, y: number) => unknown): boolean =>
        a.numbers.some((x) => b.numbers.some((y) => holds(x, y)));
      if (a.side === b.side) {
        tables.ends[a.n * 64 + b.n] = maskOf((z) => some((x, y) => progressionOf(y, x, z)));
        continue;
      }
      tables.helpers[a.n * 64 + b.n] = some(reckonAlone)
        ? UNAIDED
        : maskOf((h, n) => n !== PYRAMID && some((x, y) => reckonBySum(x, h, y)));
      tables.partners[b.n * 64 + a.n] = maskOf(
        (h, n) => n !== PYRAMID && some((x, y) => reckonAmbush(x, h, y)),
      );
    }
  }
  return tables;
}

let built: ModernTables | undefined;

export const modernTables = (): ModernTables => (built ??= build());
