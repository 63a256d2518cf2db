import { ok, refuse, type Result } from '@parlour/core';
import { SAFE, UNKNOWN } from './frontier.ts';
import { groupAgainst } from './group.ts';
import { hintFor, type Hint } from './hint.ts';
import { mineProbabilities } from './odds.ts';
import { neighbourhoods, type Position } from './position.ts';

export interface Loss {
  /** A blunder hit a certain mine, and a needless guess passed over a safe cell. */
  verdict: 'blunder' | 'needless-guess' | 'bad-luck';
  /** The chance of a mine where the player found one. */
  risk: number;
  /** The riskiest of the mines that went off. */
  fatal: number;
  /** For a blunder, the numbers that gave it away. None, if it took the count of mines too. */
  proof: number[];
  /** What the player could have done. */
  better: Hint;
}

function proofOfMine(position: Position, mine: number): number[] {
  const { cells } = position;
  const around = neighbourhoods(position);
  const coveredBy = (cell: number): number =>
    around[cell]?.filter((at) => cells[at] === null).length ?? 0;
  const plain = around[mine]?.find((cell) => cells[cell] === coveredBy(cell));
  const verdicts = Uint8Array.from(cells, (shown) => (shown === null ? UNKNOWN : SAFE));
  const clues = [...cells.keys()].filter((cell) => cells[cell] !== null && coveredBy(cell) > 0);
  return plain === undefined ? groupAgainst(position, { verdicts, clues }, mine, SAFE) : [plain];
}

/** Judges the move that set off `exploded`, from the position before it. */
export function judgeLoss(
  position: Position,
  exploded: readonly number[],
  flags: readonly number[] = [],
): Result<Loss> {
  const chances = mineProbabilities(position);
  if (!chances.ok) {
    return chances;
  }
  const risk = Math.max(0, ...exploded.map((cell) => chances.value[cell] ?? 0));
  if (risk === 0) {
    return refuse('no-loss');
  }
  const near = exploded.find((cell) => chances.value[cell] === risk) as number;
  const next = hintFor(position, { flags, near });
  // With every certain mine flagged, the hint is a cell to reveal.
  const better =
    next.ok && next.value.reveal.length === 0
      ? hintFor(position, { flags: [...position.cells.keys()], near })
      : next;
  if (!better.ok) {
    return better;
  }
  const guess = better.value.rule === 'guess' ? 'bad-luck' : 'needless-guess';
  const proof = risk === 1 ? proofOfMine(position, near) : [];
  return ok({
    verdict: risk === 1 ? 'blunder' : guess,
    risk,
    fatal: near,
    proof,
    better: better.value,
  });
}
