import type { Cell } from '../rules/cells.ts';
import type { BoardMove, Capture, RithmomachiaView } from '../rules/state.ts';
import { capturesOf } from '../rules/turn.ts';

/** One origin and destination, with what it captures and the ambushes that may follow. */
export interface MoveOption {
  from: Cell;
  to: Cell;
  captures: Capture[];
  ambushes: Capture[];
}

/** Groups moves, as from `legalMoves`, by origin and destination. */
export function optionsOf(view: RithmomachiaView, moves: readonly BoardMove[]): MoveOption[] {
  const options = new Map<string, MoveOption>();
  for (const move of moves) {
    const { from, to } = move;
    const found = capturesOf(view, move);
    if (found.ok) {
      const option = options.get(from + to) ?? { from, to, captures: [], ambushes: [] };
      const ambushes = move.ambush ? found.value.slice(-1) : [];
      option.captures = found.value.filter((capture) => !ambushes.includes(capture));
      option.ambushes.push(...ambushes);
      options.set(from + to, option);
    }
  }
  return [...options.values()];
}

/** The ambushes that these moves allow, each once. */
export const ambushesAfter = (options: readonly MoveOption[]): Capture[] => [
  ...new Map(options.flatMap(({ ambushes }) => ambushes).map((one) => [one.cell, one])).values(),
];

/** The ambushes that are already set, so that almost any piece's move springs them. */
export const readyAmbushes = (options: readonly MoveOption[]): Capture[] =>
  ambushesAfter(options).filter(({ cell }) => {
    const springing = options.filter(({ ambushes }) => ambushes.some((one) => one.cell === cell));
    return new Set(springing.map(({ from }) => from)).size > 2;
  });

/** The pieces whose own move captures. Springing an ambush that is already set does not count. */
export function capturersOf(options: readonly MoveOption[]): Cell[] {
  const ready = readyAmbushes(options).map(({ cell }) => cell);
  const capturing = options.filter(
    ({ captures, ambushes }) =>
      captures.length > 0 || ambushes.some(({ cell }) => !ready.includes(cell)),
  );
  return [...new Set(capturing.map(({ from }) => from))];
}
