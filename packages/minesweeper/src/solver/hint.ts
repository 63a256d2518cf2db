import { ok, refuse, type Result } from '@parlour/core';
import { bestMove } from './best-move.ts';
import { MINE, SAFE, UNKNOWN } from './frontier.ts';
import { groupAgainst, nearestFirst } from './group.ts';
import { mineProbabilities } from './odds.ts';
import { checkPosition, neighbourhoods, type Position } from './position.ts';

export interface Hint {
  /**
   * - `full`: the first number touches all of its mines.
   * - `within`: the second number's last mines must touch the first, which they fill.
   * - `overlap`: the second number needs all of its own cells, and then fills the first.
   * - `group`: a mine in the safe cell would leave the numbers at odds.
   * - `count`: it follows only with the count of mines that are left.
   * - `guess`: no cell is certain.
   */
  rule: 'full' | 'within' | 'overlap' | 'group' | 'count' | 'guess';
  /** The cells to reveal. With none, the move is to flag `found`. */
  reveal: number[];
  /** The numbers that the rule speaks of. */
  numbers: number[];
  /** The mines that it counts, which are plain already, or rightly flagged. */
  known: number[];
  /** Mines that the rule itself proves. */
  found: number[];
  /** A guess's chance of a mine, and otherwise 0. */
  risk: number;
}

/** A number, and what is left of it once the known mines are counted. */
interface Need {
  cell: number;
  lack: number;
  unknown: number[];
}

const without = (cells: number[], others: number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));

type Step = Pick<Hint, 'rule' | 'reveal' | 'numbers'> & Partial<Hint>;

/** What two numbers that share cells prove. */
function* pairSteps(needs: Need[]): Generator<Step> {
  const touching = new Map<number, Need[]>();
  for (const need of needs) {
    need.unknown.forEach((cell) => touching.set(cell, [...(touching.get(cell) ?? []), need]));
  }
  for (const first of needs) {
    for (const second of new Set(first.unknown.flatMap((cell) => touching.get(cell) ?? []))) {
      const reveal = without(first.unknown, second.unknown);
      const found = without(second.unknown, first.unknown);
      if (second.lack - first.lack === found.length && reveal.length + found.length > 0) {
        const numbers = [first.cell, second.cell];
        yield { rule: found.length > 0 ? 'overlap' : 'within', reveal, found, numbers };
      }
    }
  }
}

/**
 * The simplest step forward, as near as may be to the cell `near`. A flag is built on only where
 * the numbers prove it right.
 */
export function hintFor(
  position: Position,
  { flags = [], near = 0 }: { flags?: readonly number[]; near?: number } = {},
): Result<Hint> {
  const checked = checkPosition(position);
  const odds = checked.ok ? mineProbabilities(position) : checked;
  if (!odds.ok && odds.reason !== 'position-too-hard') {
    return odds;
  }
  const { cells } = position;
  const chances = odds.ok ? odds.value : [];
  const around = (cell: number): number[] => neighbourhoods(position)[cell] as number[];
  const isCovered = (cell: number): boolean => cells[cell] === null;
  const order = [...cells.keys()].sort(nearestFirst(position, near));
  const numbers = order.filter((cell) => !isCovered(cell) && around(cell).some(isCovered));

  const verdicts = Uint8Array.from(cells, (shown) => (shown === null ? UNKNOWN : SAFE));
  const plain = numbers.flatMap((cell) => {
    const covered = around(cell).filter(isCovered);
    return covered.length === cells[cell] ? covered : [];
  });
  [...plain, ...flags.filter((cell) => chances[cell] === 1)].forEach((at) => (verdicts[at] = MINE));
  const minesBy = (cell: number): number[] => around(cell).filter((at) => verdicts[at] === MINE);
  const needs = numbers
    .map((cell) => ({
      cell,
      lack: (cells[cell] as number) - minesBy(cell).length,
      unknown: around(cell).filter((other) => verdicts[other] === UNKNOWN),
    }))
    .filter(({ unknown }) => unknown.length > 0);
  const hint = (step: Step): Result<Hint> =>
    ok({ found: [], risk: 0, known: [...new Set(step.numbers.flatMap(minesBy))], ...step });

  const full = needs.find(({ lack }) => lack === 0);
  if (full) {
    return hint({ rule: 'full', reveal: full.unknown, numbers: [full.cell] });
  }
  const pairs = [...pairSteps(needs)];
  const safe = order.find((cell) => isCovered(cell) && chances[cell] === 0);
  const pair = pairs.find(({ reveal }) => reveal.length > 0) ?? pairs[0];
  if (pair && (pair.reveal.length > 0 || safe !== undefined)) {
    return hint(pair);
  }
  if (safe !== undefined) {
    const clues = needs.map(({ cell }) => cell);
    const group = groupAgainst(position, { verdicts, clues }, safe, MINE);
    return group.length > 0
      ? hint({ rule: 'group', reveal: [safe], numbers: group })
      : hint({
          rule: 'count',
          reveal: [safe],
          numbers: clues,
          known: order.filter((cell) => verdicts[cell] === MINE),
        });
  }
  if (!odds.ok || chances.every((chance) => chance % 1 === 0)) {
    return odds.ok ? refuse('position-cleared') : odds;
  }
  const guess = bestMove(position);
  return hint({ rule: 'guess', reveal: [guess], numbers: [], risk: chances[guess] });
}
