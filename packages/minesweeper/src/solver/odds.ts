import { ok, refuse, type Result } from '@parlour/core';
import { componentsOf, deduce, MINE, UNKNOWN, type Knowledge } from './frontier.ts';
import { checkPosition, type Position } from './position.ts';
import { rescale, tally, writeChances, zeros, type Budget, type Tally } from './tally.ts';

/** About a second. A position from an Expert game takes a few thousand. */
const MOST_WORK = 10_000_000;
/** Up to this many frontier cells, no weight is too small for a number to hold. */
const NEVER_UNDERFLOWS = 400;

export const freshBudget = (): Budget => ({ left: MOST_WORK });

export interface Odds {
  /** Each cell's chance of a mine. */
  chances: Float64Array;
  /** The logarithm of how many layouts fit the position. */
  layouts: number;
}

const logFactorials = [0];

function logChoose(from: number, taken: number): number {
  for (let next = logFactorials.length; next <= from; next += 1) {
    logFactorials.push((logFactorials[next - 1] as number) + Math.log(next));
  }
  const at = (count: number): number => logFactorials[count] as number;
  return taken < 0 || taken > from ? -Infinity : at(from) - at(taken) - at(from - taken);
}

function convolve(first: number[], second: number[]): number[] {
  const sums = zeros(first.length + second.length - 1);
  for (let a = 0; a < first.length; a += 1) {
    for (let b = 0; b < second.length; b += 1) {
      (sums[a + b] as number) += (first[a] as number) * (second[b] as number);
    }
  }
  return sums;
}

/** For each shift of `short` along `long`, the sum of their products. */
function slide(short: number[], long: number[]): number[] {
  const sums = zeros(long.length - short.length + 1);
  for (let shift = 0; shift < sums.length; shift += 1) {
    for (let at = 0; at < short.length; at += 1) {
      (sums[shift] as number) += (short[at] as number) * (long[shift + at] as number);
    }
  }
  rescale([sums]);
  return sums;
}

/** Counts each component's layouts by mine total, and weighs them by the rest of the board. */
export function weigh(position: Position, known: Knowledge | null, budget: Budget): Result<Odds> {
  if (!known) {
    return refuse('position-impossible');
  }
  const { verdicts } = known;
  let [unknown, left] = [0, position.mines];
  for (const verdict of verdicts) {
    unknown += Number(verdict === UNKNOWN);
    left -= Number(verdict === MINE);
  }
  // Weighting each mine by the board's odds keeps the totals that matter near the greatest weight.
  const tilt = Math.min(4, Math.max(0.25, left / (unknown - left) || 1));

  const tallies: Tally[] = [];
  const running = [[1]];
  let [inland, least, scale] = [unknown, 0, 0];
  for (const boxes of componentsOf(position, known)) {
    const counted = tally(boxes, tilt, budget);
    if (!counted?.weights.length) {
      return refuse(counted ? 'position-impossible' : 'position-too-hard');
    }
    const sums = convolve(running.at(-1) as number[], counted.weights);
    budget.left -= (sums.length * counted.weights.length) / 4;
    scale += counted.scale + rescale([sums]);
    least += counted.least;
    inland -= boxes.reduce((sum, { cells }) => sum + cells.length, 0);
    tallies.push(counted);
    running.push(sums);
  }

  const frontier = running.at(-1) as number[];
  const logs = frontier.map((weight, more) =>
    weight > 0
      ? logChoose(inland, left - least - more) - (least + more) * Math.log(tilt)
      : -Infinity,
  );
  const top = logs.reduce((most, log) => Math.max(most, log));
  if (top === -Infinity) {
    const isInRange = left >= least && left - inland < least + frontier.length;
    const mayBeLost = isInRange && unknown - inland > NEVER_UNDERFLOWS;
    return refuse(mayBeLost ? 'position-too-hard' : 'position-impossible');
  }
  let rest = logs.map((log) => Math.exp(log - top));
  let [total, mined, free] = [0, 0, 0];
  frontier.forEach((own, more) => {
    const weight = own * (rest[more] as number);
    total += weight;
    mined += weight * (left - least - more);
    free += weight * (inland - (left - least - more));
  });

  const chances = new Float64Array(verdicts.length);
  const inlandChance = mined / (mined + free);
  for (let cell = 0; cell < verdicts.length; cell += 1) {
    chances[cell] = verdicts[cell] === UNKNOWN ? inlandChance : Number(verdicts[cell] === MINE);
  }
  for (let place = tallies.length - 1; place >= 0; place -= 1) {
    const counted = tallies[place] as Tally;
    writeChances(counted, slide(running[place] as number[], rest), chances);
    rest = slide(counted.weights, rest);
  }
  return chances.includes(NaN)
    ? refuse('position-too-hard')
    : ok({ chances, layouts: Math.log(total) + top + scale });
}

/** Each cell's exact chance of a mine, with every layout that fits the position equally likely. */
export function mineProbabilities(position: Position): Result<number[]> {
  const checked = checkPosition(position);
  const odds = checked.ok ? weigh(position, deduce(position), freshBudget()) : checked;
  return odds.ok ? ok([...odds.value.chances]) : odds;
}
