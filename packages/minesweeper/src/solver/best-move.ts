import { searchEndgame } from './endgame.ts';
import { deduce, lackOf, SAFE, UNKNOWN, type Knowledge } from './frontier.ts';
import { lookAhead } from './look-ahead.ts';
import { freshBudget, weigh } from './odds.ts';
import { checkPosition, neighbourhoods, type Position } from './position.ts';

/** With no more layouts than this, the rest of the game is searched exactly. */
const ENDGAME = 600;

/** For a position too hard to count: the cell whose worst clue is the mildest. */
function roughlySafest(position: Position, { verdicts, clues }: Knowledge): number {
  const around = neighbourhoods(position);
  const risks = new Map<number, number>();
  for (const clue of clues) {
    const others = around[clue] as number[];
    const unknown = others.filter((other) => verdicts[other] === UNKNOWN);
    const risk = lackOf(position.cells[clue] as number, others, verdicts) / unknown.length;
    unknown.forEach((cell) => risks.set(cell, Math.max(risk, risks.get(cell) ?? 0)));
  }
  return [...risks].reduce((a, b) => (b[1] < a[1] ? b : a))[0];
}

function fail(reason: string): never {
  throw new RangeError(`bestMove: ${reason}`);
}

/**
 * A safe cell if there is one, and otherwise the guess likeliest to win the game.
 * It throws for a position that no game in play can reach; `mineProbabilities` checks one.
 */
export function bestMove(position: Position): number {
  const checked = checkPosition(position);
  const known = checked.ok
    ? (deduce(position) ?? fail('position-impossible'))
    : fail(checked.reason);
  const { cells } = position;
  const plain = cells.findIndex((shown, cell) => shown === null && known.verdicts[cell] === SAFE);
  if (plain >= 0) {
    return plain;
  }
  const budget = freshBudget();
  const odds = weigh(position, known, budget);
  if (!odds.ok) {
    return odds.reason === 'position-too-hard' ? roughlySafest(position, known) : fail(odds.reason);
  }
  const { chances, layouts } = odds.value;
  const safe = cells.findIndex((shown, cell) => shown === null && chances[cell] === 0);
  if (safe >= 0) {
    return safe;
  }
  if (chances.every((chance) => chance === 0 || chance === 1)) {
    return fail('position-cleared');
  }
  const exact = layouts <= Math.log(ENDGAME) ? searchEndgame(position, chances) : null;
  return exact ?? lookAhead(position, known, odds.value, budget);
}
