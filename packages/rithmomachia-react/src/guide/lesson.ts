import type { Result } from '@parlour/core';
import {
  applyMove,
  capturesOf,
  legalMoves,
  rithmomachia,
  startingView,
  type BoardMove,
  type RithmomachiaView,
  type Rules,
} from '@parlour/rithmomachia';
import { gridOf } from '../board/grid.ts';
import type { Example } from './examples.ts';

const USUAL_AREA = 'E2:L6';
/** Out of sight, so that Black always has a move. */
const RESERVE = 'A8=S361';

export interface Lesson {
  area: string;
  start: RithmomachiaView;
  solution: RithmomachiaView;
  /** The legal moves that stay on the diagram. */
  movesIn(view: RithmomachiaView): BoardMove[];
  isSolvedBy(view: RithmomachiaView): boolean;
}

function surely<Value>(result: Result<Value>): Value {
  if (!result.ok) {
    throw new Error(`Rithmomachia: an example in the guide is refused as ${result.reason}.`);
  }
  return result.value;
}

function played(view: RithmomachiaView, ply: string): RithmomachiaView {
  const [from = '', to = '', ambush] = ply.split(/[-x*]/);
  const isModern = view.config.rules === 'modern';
  return surely(applyMove(view, { type: 'move', from, to, ...(isModern && { ambush }) }));
}

/** What a move achieves, however it was done. */
const effectOf = ({ last, harmonies }: RithmomachiaView): string =>
  [
    ...(last?.captures ?? []).map(({ way, cell }) => way + cell),
    ...harmonies.map(({ numbers }) => numbers),
  ].join();

export function lessonOf(rules: Rules, example: Example): Lesson {
  const { white, black = '', lead, move, isFree, area = USUAL_AREA } = example;
  const position = white ? { white, black: `${black} ${RESERVE}` } : null;
  const set = startingView(
    surely(rithmomachia.parseConfig({ ...example.config, rules, position })),
  );
  const start = lead ? played(set, lead) : set;
  const solution = played(start, move);
  const { spots } = gridOf({ area });
  return {
    area,
    start,
    solution,
    movesIn: (view) =>
      legalMoves(view).filter((each) => {
        const caught = surely(capturesOf(view, each)).map(({ cell }) => cell);
        return [each.from, each.to, ...caught].every((cell) => spots.has(cell));
      }),
    isSolvedBy: (view) =>
      isFree ||
      (effectOf(solution)
        ? effectOf(view) === effectOf(solution)
        : view.last?.to === solution.last?.to),
  };
}
