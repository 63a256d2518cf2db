import {
  cellOf,
  DIAGONAL,
  isInEnemyHalf,
  isStraight,
  opponentOf,
  stepFrom,
  STRAIGHT,
  type Side,
  type Step,
} from './cells.ts';
import { lookFrom, piecesOf, totalOf, type Board, type Placed, type Shape } from './pieces.ts';
import { progressionOf } from './progressions.ts';
import { firstOf, reckonAlone, reckonAmbush, reckonBySum } from './relations.ts';
import type { Capture, Harmony } from './state.ts';

export const POINTS: Record<Shape, number> = { circle: 1, triangle: 2, square: 3, pyramid: 5 };

export const EVERY_WAY: readonly Step[] = [...STRAIGHT, ...DIAGONAL];

/** One direction of each line through a cell. */
const LINES = [...STRAIGHT.slice(0, 2), ...DIAGONAL.slice(0, 2)];

export const goesThatWay = (shape: Shape, step: Step): boolean =>
  shape !== (isStraight(step) ? 'circle' : 'triangle');

/** Why the piece on `from` may land on the enemy on `to`, if it may. Reach is not checked. */
export function landingCapture(board: Board, from: number, to: number): Capture | null {
  const [attacker, piece] = [board[from], board[to]];
  if (!attacker || !piece) {
    return null;
  }
  const landing = { way: 'landing' as const, cell: cellOf(to), piece, layer: null };
  const alone = firstOf(attacker.numbers, (a) => firstOf(piece.numbers, (b) => reckonAlone(a, b)));
  if (alone) {
    return { ...landing, ...alone, helpers: [] };
  }
  // A product or a ratio would already have been a divisor or a multiple.
  return firstOf(piecesOf(board, attacker.side), ({ place, piece: helper }) => {
    const helped =
      place !== from &&
      helper.shape !== 'pyramid' &&
      firstOf(attacker.numbers, (a) =>
        firstOf(piece.numbers, (b) => reckonBySum(a, totalOf(helper), b)),
      );
    return helped ? { ...landing, ...helped, helpers: [cellOf(place)] } : null;
  });
}

/** The pieces that reach a cell and may join an ambush, once a piece has moved to `moved`. */
export function ambushers(board: Board, side: Side, target: number, moved: number): Placed[] {
  const found: Placed[] = [];
  for (const step of EVERY_WAY) {
    const seen = lookFrom(board, target, step);
    if (
      seen?.piece.side === side &&
      seen.place !== moved &&
      seen.piece.shape !== 'pyramid' &&
      goesThatWay(seen.piece.shape, step)
    ) {
      found.push(seen);
    }
  }
  return found;
}

/** Whether any move could leave this piece open to an ambush. Stepping aside uncovers one friend. */
export function isExposed(board: Board, { place, piece }: Placed): boolean {
  const numbers: number[] = [];
  for (const step of EVERY_WAY) {
    const first = lookFrom(board, place, step);
    if (first && first.piece.side !== piece.side) {
      for (const seen of [first, lookFrom(board, first.place, step)]) {
        if (seen?.piece.side === first.piece.side && goesThatWay(seen.piece.shape, step)) {
          numbers.push(totalOf(seen.piece));
        }
      }
    }
  }
  return numbers.some((a, at) =>
    numbers.slice(at + 1).some((h) => piece.numbers.some((b) => reckonAmbush(a, h, b))),
  );
}

export function ambushCapture(board: Board, target: number, moved: number): Capture | null {
  const piece = board[target];
  if (!piece) {
    return null;
  }
  const partners = ambushers(board, opponentOf(piece.side), target, moved);
  return firstOf(partners, (a, at) =>
    firstOf(partners.slice(at + 1), (h) => {
      const found = firstOf(piece.numbers, (b) =>
        reckonAmbush(totalOf(a.piece), totalOf(h.piece), b),
      );
      const helpers = [cellOf(a.place), cellOf(h.place)];
      return (
        found && { way: 'ambush', cell: cellOf(target), piece, layer: null, ...found, helpers }
      );
    }),
  );
}

export function harmoniesOf(board: Board, side: Side): Harmony[] {
  const numbersAt = (place: number): number[] => {
    const piece = board[place];
    return piece?.side === side && isInEnemyHalf(side, place) ? piece.numbers : [];
  };
  return piecesOf(board, side)
    .filter(({ place }) => isInEnemyHalf(side, place))
    .flatMap(({ place, piece }) =>
      LINES.flatMap(([files, ranks]) => {
        const before = stepFrom(place, [-files, -ranks]);
        const after = stepFrom(place, [files, ranks]);
        const harmony = firstOf(numbersAt(before), (x) =>
          firstOf(piece.numbers, (middle) =>
            firstOf(numbersAt(after), (y): Harmony | null => {
              const kind = progressionOf(x, middle, y);
              const [numbers, places] = [
                [x, middle, y],
                [before, place, after],
              ].map((three) => (x < y ? three : three.reverse())) as [number[], number[]];
              return kind && { side, kinds: [kind], numbers, cells: places.map(cellOf) };
            }),
          ),
        );
        return harmony ?? [];
      }),
    );
}
