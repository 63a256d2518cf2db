import { componentsOf, type Knowledge, type MINE, type SAFE } from './frontier.ts';
import { freshBudget } from './odds.ts';
import type { Position } from './position.ts';
import { tally } from './tally.ts';

/** A group is looked for among this many numbers, nearest its cell. */
const LARGEST_GROUP = 40;

export function nearestFirst({ width }: Position, to: number): (a: number, b: number) => number {
  const distance = (cell: number): number =>
    Math.hypot((cell % width) - (to % width), Math.floor(cell / width) - Math.floor(to / width));
  return (a, b) => distance(a) - distance(b);
}

/** Numbers that a supposition would set at odds, none of them spare. Empty if those nearby allow it. */
export function groupAgainst(
  position: Position,
  { verdicts, clues }: Knowledge,
  cell: number,
  supposition: typeof MINE | typeof SAFE,
): number[] {
  const supposed = verdicts.slice();
  supposed[cell] = supposition;
  const budget = freshBudget();
  const clash = (some: number[]): boolean =>
    componentsOf(position, { verdicts: supposed, clues: some }).some(
      (boxes) => tally(boxes, 1, budget)?.weights.length === 0,
    );
  let group = [...clues].sort(nearestFirst(position, cell)).slice(0, LARGEST_GROUP);
  if (!clash(group)) {
    return [];
  }
  for (const spare of [...group].reverse()) {
    const fewer = group.filter((clue) => clue !== spare);
    group = clash(fewer) ? fewer : group;
  }
  return group;
}
