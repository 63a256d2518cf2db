import { isStraight, lineBetween, stepFrom, STRAIGHT, type Side } from './cells.ts';
import { PACES } from './classical.ts';
import { EVERY_WAY, goesThatWay, landingCapture } from './modern.ts';
import { lookFrom, piecesOf, type Board, type Piece, type Placed, type Rules } from './pieces.ts';

/** Where a piece may go. */
export function destinations(rules: Rules, board: Board, { place: from, piece }: Placed): number[] {
  const isModern = rules === 'modern';
  const least = isModern ? 1 : PACES[piece.shape];
  const most = isModern && piece.shape !== 'pyramid' ? Infinity : least;
  const found: number[] = [];
  for (const step of isModern ? EVERY_WAY : STRAIGHT) {
    let to = !isModern || goesThatWay(piece.shape, step) ? stepFrom(from, step) : -1;
    for (let distance = 1; to >= 0 && distance <= most; distance += 1, to = stepFrom(to, step)) {
      const held = board[to];
      if (held) {
        if (isModern && held.side !== piece.side && landingCapture(board, from, to)) {
          found.push(to);
        }
        break;
      }
      if (distance >= least) {
        found.push(to);
      }
    }
  }
  return found;
}

export const canMove = (rules: Rules, board: Board, side: Side): boolean =>
  piecesOf(board, side).some((placed) => destinations(rules, board, placed).length > 0);

function hasRightStride(rules: Rules, { shape }: Piece, from: number, to: number): boolean {
  const line = lineBetween(from, to);
  if (!line) {
    return false;
  }
  return rules === 'modern'
    ? goesThatWay(shape, line.step) && (shape !== 'pyramid' || line.distance === 1)
    : isStraight(line.step) && line.distance === PACES[shape];
}

/** Why a piece may not go there, as a refusal's code, or `null` if it may. */
export function faultOf(rules: Rules, board: Board, mover: Placed, to: number): string | null {
  const { place: from, piece } = mover;
  const line = lineBetween(from, to);
  if (!line || !hasRightStride(rules, piece, from, to)) {
    return `${rules}-${piece.shape}-stride`;
  }
  if ((lookFrom(board, from, line.step)?.distance ?? Infinity) < line.distance) {
    return 'path-blocked';
  }
  const held = board[to];
  if (!held) {
    return null;
  }
  if (held.side === piece.side) {
    return 'own-piece';
  }
  if (rules === 'classical') {
    return 'no-landing';
  }
  return landingCapture(board, from, to) ? null : 'no-relation';
}
