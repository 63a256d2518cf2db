import { placeOf, type Cell } from '../rules/cells.ts';
import type { BoardMove, Capture, RithmomachiaView } from '../rules/state.ts';
import { applyMove, capturesOf } from '../rules/turn.ts';
import type { MoveOption } from './options.ts';

/** How far a player has come in choosing a move. It begins as `{}`. */
export interface Selection {
  /** The piece in hand. It may be an enemy that is only being looked at. */
  selected?: Cell;
  /** A piece has been put down, and the move waits for the choice of an ambush. */
  pending?: MoveOption;
  /** The finished move. */
  move?: BoardMove;
  /** Why the latest step was not allowed. */
  refusal?: { reason: string; from: Cell; to: Cell };
}

export type SelectionStep =
  /** A tap on a cell. */
  | { type: 'pick'; cell: Cell }
  /** Takes a piece in hand. Without a cell it lets go, or takes a pending move back. */
  | { type: 'select'; cell?: Cell }
  /** The end of a drag. */
  | { type: 'put'; from: Cell; to: Cell }
  /** Ends a pending move, with or without an ambush. */
  | { type: 'finish'; ambush?: Cell };

/** A position, and the moves that the player may make in it. */
interface Choice {
  view: RithmomachiaView;
  options: readonly MoveOption[];
}

function refusalOf(view: RithmomachiaView, move: BoardMove): Selection['refusal'] {
  const tried = capturesOf(view, move);
  return tried.ok ? undefined : { reason: tried.reason, from: move.from, to: move.to };
}

function put({ view, options }: Choice, from: Cell, to: Cell): Selection {
  const move: BoardMove = { type: 'move', from, to };
  const option = options.find((each) => each.from === from && each.to === to);
  if (!option) {
    return { selected: from, refusal: refusalOf(view, move) };
  }
  return option.ambushes.length > 0 ? { pending: option } : { move };
}

function finish({ view }: Choice, pending: MoveOption, ambush?: Cell): Selection {
  const { from, to, ambushes } = pending;
  const move: BoardMove = { type: 'move', from, to, ...(ambush && { ambush }) };
  return !ambush || ambushes.some(({ cell }) => cell === ambush)
    ? { move }
    : { pending, refusal: refusalOf(view, move) };
}

function pick(choice: Choice, { selected, pending }: Selection, cell: Cell): Selection {
  const { board, turn } = choice.view;
  const isOwn = (at: Cell): boolean => board[placeOf(at)]?.side === turn;
  if (pending) {
    return finish(choice, pending, cell);
  }
  if (selected && choice.options.length > 0 && isOwn(selected) && !isOwn(cell)) {
    return put(choice, selected, cell);
  }
  return board[placeOf(cell)] && cell !== selected ? { selected: cell } : {};
}

/** The selection after one more step. Once it holds a `move`, no step changes it. */
export function nextSelection(
  choice: Choice,
  selection: Selection,
  step: SelectionStep,
): Selection {
  if (selection.move) {
    return selection;
  }
  switch (step.type) {
    case 'pick':
      return pick(choice, selection, step.cell);
    case 'select':
      return step.cell ? { selected: step.cell } : {};
    case 'put':
      return put(choice, step.from, step.to);
    case 'finish':
      return selection.pending ? finish(choice, selection.pending, step.ambush) : selection;
  }
}

/** The position to draw, which runs ahead of the view once a piece is put down. */
export function previewOf(view: RithmomachiaView, { move, pending }: Selection): RithmomachiaView {
  const ahead = move ?? (pending && { type: 'move', from: pending.from, to: pending.to });
  const foreseen = ahead && applyMove(view, ahead);
  return foreseen?.ok ? foreseen.value : view;
}

/** The captures that the player is now choosing between, each once. */
export function capturesOnOffer(
  options: readonly MoveOption[],
  { pending, selected }: Selection,
): Capture[] {
  const own = options.filter(({ from }) => from === selected).flatMap(({ captures }) => captures);
  const distinct = new Map(own.map((capture) => [capture.cell + capture.sum, capture]));
  return pending?.ambushes ?? [...distinct.values()];
}
