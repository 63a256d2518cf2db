import { unwrap } from '@parlour/core/testing';
import { expect, test } from 'vitest';
import { classical } from '../fixtures/games.js';
import { applyMove, legalMoves } from '../index.ts';
import { STRENGTHS, think } from './think.ts';

const sage = (view) => think(view, STRENGTHS.classical[4], 'test', (count) => count > 5000).move;
const played = (view, move) => unwrap(applyMove(view, move));
const canCapture = (view) =>
  legalMoves(view).some((move) => played(view, move).last.captures.length > 0);

/** White's moves, while Black stands still, up to a capture. */
function movesToCapture(start) {
  let view = start;
  while (view.prisoners.white.length === 0 && view.moves.length < 20) {
    view = { ...played(view, sage(view)), turn: 'white', quiet: 0 };
  }
  return view.moves.length;
}

test('a piece that cannot get away is taken at once, and not at leisure', () => {
  const view = classical('F1=T9 P1=C4 O3=C2', 'B1=C9 A1=S361 B2=S225 C2=S121 P8=T100');
  expect(movesToCapture(view)).toBe(1);
});

test('before a quiet game is drawn it offers a piece, but not to an enemy who leads', () => {
  const level = classical('M4=C16 P1=S289', 'H4=T16 A8=S361');
  const near = { ...level, quiet: 90, moves: [] };
  expect(canCapture(played(level, sage(level)))).toBe(false);
  expect(canCapture(played(near, sage(near)))).toBe(true);
  const behind = { ...near, prisoners: { white: [], black: [{ id: 'M6', numbers: [2] }] } };
  expect(canCapture(played(behind, sage(behind)))).toBe(false);
});
