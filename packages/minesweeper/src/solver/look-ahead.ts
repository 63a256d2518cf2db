import { deduce, SAFE, UNKNOWN, type Knowledge } from './frontier.ts';
import { weigh, type Odds } from './odds.ts';
import { neighbourhoods, type Position } from './position.ts';
import type { Budget } from './tally.ts';

/** What a guess gains by making the next move a safe one, beyond that move's safety. */
const PROGRESS = 0.06;
/** The second-safest next move counts for this much, since one good move may lead nowhere. */
const SECOND = 0.2;
const MOST_INLAND = 6;
const MOST_TRIED = 24;

/** The frontier's cells and the most promising of the rest, safest first. */
function candidates(
  position: Position,
  { verdicts, clues }: Knowledge,
  { chances }: Odds,
): number[] {
  const around = neighbourhoods(position);
  const isUnknown = (cell: number): boolean => verdicts[cell] === UNKNOWN;
  const frontier = new Set(clues.flatMap((clue) => around[clue]?.filter(isUnknown) ?? []));
  // The fewer strangers that a cell has around it, the likelier its number is to settle something.
  const strangeness = (cell: number): number =>
    (around[cell] ?? []).reduce(
      (sum, other) => sum + (isUnknown(other) ? (frontier.has(other) ? 0.4 : 1) : 0),
      0,
    );
  const inland = [...verdicts.keys()]
    .filter((cell) => isUnknown(cell) && !frontier.has(cell))
    .map((cell) => ({ cell, strangeness: strangeness(cell) }))
    .sort((a, b) => a.strangeness - b.strangeness)
    .slice(0, MOST_INLAND)
    .map(({ cell }) => cell);
  return [...frontier, ...inland]
    .filter((cell) => chances[cell] !== 1)
    .sort((a, b) => (chances[a] as number) - (chances[b] as number));
}

/** How good the next move would be, from 0 to `1 + PROGRESS`. */
function outlook(cells: Position['cells'], chances: Float64Array): number {
  let [first, second] = [1, 1];
  for (let cell = 0; cell < cells.length; cell += 1) {
    const chance = cells[cell] === null ? (chances[cell] as number) : 1;
    second = Math.min(second, Math.max(first, chance));
    first = Math.min(first, chance);
  }
  // With only mines left, the game is won.
  return first === 0 || first === 1 ? 1 + PROGRESS : 1 - first - SECOND * (second - first);
}

/** The guess likeliest to survive both itself and the move after, given each number it may show. */
export function lookAhead(
  position: Position,
  known: Knowledge,
  odds: Odds,
  budget: Budget,
): number {
  const around = neighbourhoods(position);
  const tried = candidates(position, known, odds);
  let best = { cell: tried[0] as number, score: 0 };
  for (const cell of tried.slice(0, MOST_TRIED)) {
    const others = (around[cell] as number[]).map((other) => odds.chances[other] as number);
    const fewest = others.filter((chance) => chance === 1).length;
    const most = others.filter((chance) => chance > 0).length;
    const cells = [...position.cells];
    const after = { ...position, cells };
    const opened = { verdicts: known.verdicts.slice(), clues: [...known.clues, cell] };
    opened.verdicts[cell] = SAFE;
    let unseen = 1 - (odds.chances[cell] as number);
    let [score, outcomes] = [0, 0];
    const mayWin = (): boolean => score + unseen * (1 + PROGRESS) > best.score;
    for (let shown = fewest; shown <= most && unseen > 1e-9 && mayWin(); shown += 1) {
      cells[cell] = shown;
      const next = weigh(after, deduce(after, opened), budget);
      if (budget.left < 0) {
        return best.cell;
      }
      if (next.ok) {
        const share = Math.exp(next.value.layouts - odds.layouts);
        score += share * outlook(cells, next.value.chances);
        unseen -= share;
        outcomes += 1;
      }
    }
    // A cell with only one number to show tells nothing that its being safe does not.
    score *= outcomes === 1 ? 0.9 : 1;
    best = score > best.score ? { cell, score } : best;
  }
  return best.cell;
}
