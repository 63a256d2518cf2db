import { ok, refuse, type Result } from '@parlour/core';
import { cellOf, opponentOf, placeOf, SIDES } from './cells.ts';
import { automaticCaptures } from './classical.ts';
import type { RithmomachiaConfig } from './config.ts';
import { endingOf } from './ending.ts';
import {
  ambushCapture,
  ambushers,
  harmoniesOf,
  isExposed,
  landingCapture,
  POINTS,
} from './modern.ts';
import { destinations, faultOf } from './movement.ts';
import { readPly, writePly } from '../records/notation.ts';
import { afterMoving, armyOf, piecesOf, placePieces, totalOf } from './pieces.ts';
import type { BoardMove, Capture, RithmomachiaView } from './state.ts';
import { properVictory } from './victories.ts';

export function startingView(config: RithmomachiaConfig): RithmomachiaView {
  const board = placePieces(config.rules, config.position);
  if (!board) {
    throw new Error('Rithmomachia: the position was not checked with parseConfig.');
  }
  return {
    config,
    board,
    turn: 'white',
    prisoners: { white: [], black: [] },
    score: { white: 0, black: 0 },
    quiet: 0,
    moves: [],
    last: null,
    harmonies: config.rules === 'modern' ? SIDES.flatMap((side) => harmoniesOf(board, side)) : [],
    offer: null,
    ending: null,
  };
}

/** Every distinct move of the side to move. A finished game has none. */
export function legalMoves({ config, board, turn, ending }: RithmomachiaView): BoardMove[] {
  const moves: BoardMove[] = [];
  const enemies = config.rules === 'modern' ? piecesOf(board, opponentOf(turn)) : [];
  const exposed = enemies.filter((enemy) => isExposed(board, enemy));
  for (const mover of ending ? [] : piecesOf(board, turn)) {
    for (const to of destinations(config.rules, board, mover)) {
      const move: BoardMove = { type: 'move', from: cellOf(mover.place), to: cellOf(to) };
      moves.push(move);
      for (const { place } of exposed) {
        if (place !== to && ambushCapture(afterMoving(board, mover.place, to), place, to)) {
          moves.push({ ...move, ambush: cellOf(place) });
        }
      }
    }
  }
  return moves;
}

/** What a move would capture and why, or why it is illegal. */
export function capturesOf(view: RithmomachiaView, move: BoardMove): Result<Capture[]> {
  const { config, board, turn, ending } = view;
  const [from, to] = [placeOf(move.from), placeOf(move.to)];
  const piece = board[from];
  if (ending) {
    return refuse('match-over');
  }
  if (piece?.side !== turn) {
    return refuse(piece ? 'not-your-piece' : 'no-piece');
  }
  const fault = faultOf(config.rules, board, { place: from, piece }, to);
  if (fault) {
    return refuse(fault);
  }
  const moved = afterMoving(board, from, to);
  if (config.rules === 'classical') {
    return move.ambush ? refuse('ambush-is-automatic') : ok(automaticCaptures(moved, turn));
  }
  const landing = landingCapture(board, from, to);
  const captures = landing ? [landing] : [];
  if (!move.ambush) {
    return ok(captures);
  }
  const target = placeOf(move.ambush);
  if (moved[target]?.side !== opponentOf(turn)) {
    return refuse('ambush-no-enemy');
  }
  const ambush = ambushCapture(moved, target, to);
  if (!ambush) {
    const isReached = ambushers(moved, turn, target, to).length >= 2;
    return refuse(isReached ? 'ambush-no-relation' : 'ambush-out-of-reach');
  }
  return ok([...captures, ambush]);
}

/** The view after the side to move has made that move. */
export function applyMove(view: RithmomachiaView, move: BoardMove): Result<RithmomachiaView> {
  const found = capturesOf(view, move);
  if (!found.ok) {
    return found;
  }
  const captures = found.value;
  const { config, turn, offer } = view;
  const isModern = config.rules === 'modern';
  const board = afterMoving(view.board, placeOf(move.from), placeOf(move.to));
  const prisoners = [...view.prisoners[turn]];
  let score = view.score[turn];
  for (const { way, cell, piece, layer } of captures) {
    const place = placeOf(cell);
    const numbers = layer === null ? [] : (board[place]?.numbers.filter((n) => n !== layer) ?? []);
    score += isModern ? POINTS[piece.shape] : (layer ?? totalOf(piece));
    if (way !== 'landing') {
      board[place] = numbers.length > 0 ? { ...piece, numbers } : null;
    }
    if (numbers.length === 0) {
      // A fallen pyramid is one prisoner, with all its layers again.
      const whole = piece.shape === 'pyramid' && armyOf(config.rules, piece.side).at(-1);
      prisoners.push(whole || piece);
    }
  }
  const next: RithmomachiaView = {
    ...view,
    board,
    turn: opponentOf(turn),
    prisoners: { ...view.prisoners, [turn]: prisoners },
    score: { ...view.score, [turn]: score },
    quiet: captures.length > 0 ? 0 : view.quiet + 1,
    moves: [...view.moves, writePly(move, captures)],
    last: { from: move.from, to: move.to, captures },
    offer: offer?.by === turn && !offer.declined ? offer : null,
  };
  next.harmonies = isModern
    ? SIDES.flatMap((side) => harmoniesOf(board, side))
    : [properVictory(next, turn) ?? []].flat();
  next.ending = endingOf(next);
  return ok(next);
}

/** The view at the start and after each ply, as far as the moves still replay. */
export function pastViews({
  config,
  moves,
}: Pick<RithmomachiaView, 'config' | 'moves'>): RithmomachiaView[] {
  let view = startingView(config);
  const views = [view];
  for (const ply of moves) {
    const move = readPly(ply, config.rules === 'modern');
    const played = move && applyMove(view, move);
    if (!played?.ok) {
      break;
    }
    view = played.value;
    views.push(view);
  }
  return views;
}
