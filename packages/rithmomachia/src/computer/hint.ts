import { fileOf, opponentOf, placeOf, type Cell } from '../rules/cells.ts';
import { hasHarmony } from '../rules/ending.ts';
import type { BoardMove, RithmomachiaView } from '../rules/state.ts';
import { applyMove, capturesOf, legalMoves } from '../rules/turn.ts';

/** Why a move is worth playing. Each is a fact that the rules confirm, and the first that holds is given. */
export type HintReason =
  | 'wins'
  | 'breaks-harmony'
  | 'makes-harmony'
  | 'captures'
  | 'trades'
  | 'prevents-loss'
  | 'forks'
  | 'rescues'
  | 'prepares-harmony'
  | 'threatens'
  | 'advances'
  | 'waits'
  | 'best-found';

export interface Hint {
  move: BoardMove;
  reason: HintReason;
  /** Where the pieces stand that it rescues or threatens, or that may be lost in a trade. */
  cells: Cell[];
}

/** As if the side to move had passed. */
const passed = (view: RithmomachiaView): RithmomachiaView => ({
  ...view,
  turn: opponentOf(view.turn),
});

/** Where the pieces stand that the side to move can capture. */
function preyOf(view: RithmomachiaView): Cell[] {
  const cells = legalMoves(view).flatMap((move) => {
    const captures = capturesOf(view, move);
    return captures.ok ? captures.value.map(({ cell }) => cell) : [];
  });
  return [...new Set(cells)].sort();
}

const nextViews = (view: RithmomachiaView): RithmomachiaView[] =>
  legalMoves(view).flatMap((move) => {
    const next = applyMove(view, move);
    return next.ok ? next.value : [];
  });

/** Whether the side to move can win, or make a harmony, with one move. */
const canStrike = (view: RithmomachiaView): boolean =>
  nextViews(view).some((next) => next.ending?.winner === view.turn || hasHarmony(next, view.turn));

const without = (cells: Cell[], others: Cell[]): Cell[] =>
  cells.filter((cell) => !others.includes(cell));

/** Says what a legal move achieves. */
export function explainMove(view: RithmomachiaView, move: BoardMove): Hint {
  const played = applyMove(view, move);
  if (!played.ok) {
    throw new RangeError(`Rithmomachia: ${move.from}-${move.to} is refused as ${played.reason}.`);
  }
  const after = played.value;
  const [side, enemy] = [view.turn, after.turn];
  const because = (reason: HintReason, cells: Cell[] = []): Hint => ({ move, reason, cells });
  if (after.ending) {
    return because(after.ending.winner === side ? 'wins' : 'best-found');
  }
  if (hasHarmony(view, enemy)) {
    return because('breaks-harmony');
  }
  if (hasHarmony(after, side)) {
    return because('makes-harmony');
  }

  const exposed = preyOf(after);
  const wereExposed = preyOf(passed(view));
  if (after.last?.captures.length) {
    const price = without(exposed, without(wereExposed, [move.from]));
    return price.length > 0 ? because('trades', price) : because('captures');
  }
  if (canStrike(passed(view)) && !canStrike(after)) {
    return because('prevents-loss');
  }

  const isSafe = !exposed.includes(move.to);
  const threats = without(preyOf(passed(after)), preyOf(view));
  const rescued = without(wereExposed, isSafe ? exposed : [...exposed, move.from]);
  if (isSafe && threats.length > 1) {
    return because('forks', threats);
  }
  if (rescued.length > 0) {
    return because('rescues', rescued);
  }
  const isHarmonyNext = (from: RithmomachiaView): boolean =>
    nextViews(from).some((next) => hasHarmony(next, side));
  if (isHarmonyNext(passed(after)) && !isHarmonyNext(view)) {
    return because('prepares-harmony');
  }
  if (threats.length > 0) {
    return because('threatens', threats);
  }
  const files = fileOf(placeOf(move.to)) - fileOf(placeOf(move.from));
  if (isSafe && (side === 'white' ? files < 0 : files > 0)) {
    return because('advances');
  }
  return because(exposed.length === 0 ? 'waits' : 'best-found');
}
