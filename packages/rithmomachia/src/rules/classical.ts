import { cellOf, opponentOf, stepFrom, STRAIGHT, type Side } from './cells.ts';
import {
  lookFrom,
  piecesOf,
  totalOf,
  type Board,
  type Piece,
  type Placed,
  type Shape,
} from './pieces.ts';
import { firstOf, reckonByProduct, reckonBySum } from './relations.ts';
import type { Capture } from './state.ts';

/** Exactly how far each shape moves and reaches. */
export const PACES: Record<Shape, number> = { circle: 1, triangle: 2, square: 3, pyramid: 3 };

type Attacker = Placed & { distance: number };
type Catch = Pick<Capture, 'way' | 'relation' | 'sum' | 'helpers'>;

const strengthsOf = (piece: Piece): number[] =>
  piece.numbers.length > 1 ? [totalOf(piece), ...piece.numbers] : piece.numbers;

function catchNumber(attackers: Attacker[], b: number): Catch | null {
  const reaching = attackers.filter(({ piece, distance }) => distance === PACES[piece.shape]);
  const met = reaching.find(({ piece }) => strengthsOf(piece).includes(b));
  if (met) {
    const helpers = [cellOf(met.place)];
    return { way: 'meeting', relation: 'equality', sum: `${b} = ${b}`, helpers };
  }
  const ambush = firstOf(reaching, (one, at) =>
    firstOf(reaching.slice(at + 1), (other): Catch | null => {
      const found = firstOf(strengthsOf(one.piece), (a) =>
        firstOf(strengthsOf(other.piece), (h) => reckonBySum(a, h, b)),
      );
      return found && { way: 'ambush', ...found, helpers: [one.place, other.place].map(cellOf) };
    }),
  );
  return (
    ambush ??
    firstOf(attackers, ({ piece, place, distance }): Catch | null => {
      const gap = distance - 1;
      const found = gap >= 2 && firstOf(strengthsOf(piece), (a) => reckonByProduct(a, gap, b));
      return found ? { way: 'assault', ...found, helpers: [cellOf(place)] } : null;
    })
  );
}

function besiege(board: Board, side: Side, target: number): Catch | null {
  const around = STRAIGHT.map((step) => stepFrom(target, step)).filter((place) => place >= 0);
  return around.every((place) => board[place]?.side === side)
    ? { way: 'siege', relation: null, sum: null, helpers: around.map(cellOf) }
    : null;
}

/** Everything that a side's pieces catch where they stand. */
export function automaticCaptures(board: Board, side: Side): Capture[] {
  return piecesOf(board, opponentOf(side)).flatMap(({ place, piece }): Capture[] => {
    const attackers = STRAIGHT.flatMap((step) => {
      const seen = lookFrom(board, place, step);
      return seen?.piece.side === side ? [seen] : [];
    });
    if (attackers.length === 0) {
      return [];
    }
    const target = { cell: cellOf(place), piece };
    const whole = catchNumber(attackers, totalOf(piece)) ?? besiege(board, side, place);
    if (whole || piece.shape !== 'pyramid') {
      return whole ? [{ ...target, layer: null, ...whole }] : [];
    }
    return piece.numbers.flatMap((layer) => {
      const caught = catchNumber(attackers, layer);
      return caught ? [{ ...target, layer, ...caught }] : [];
    });
  });
}
