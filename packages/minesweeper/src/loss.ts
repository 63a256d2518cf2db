import { ok, refuse, type Result } from '@parlour/core';
import { hintFor, type Hint } from './hint.ts';
import { mineProbabilities } from './odds.ts';
import type { Position } from './position.ts';

export interface Loss {
  /** A blunder hit a certain mine, and a needless guess passed over a safe cell. */
  verdict: 'blunder' | 'needless-guess' | 'bad-luck';
  /** The chance of a mine where the player found one. */
  risk: number;
  /** What the player could have done. */
  better: Hint;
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
  const near = exploded[0];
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
  return ok({ verdict: risk === 1 ? 'blunder' : guess, risk, better: better.value });
}
