import { nameSlip, type History, type Seat, type Slip } from '@parlour/core';
import { isContest } from './scores.ts';
import type { MemoryQuizView } from './view.ts';

/** A wrong guess, beside the missed number that it was probably meant for. */
export interface NearMiss {
  missed: number;
  typed: number;
  /** `null` where one digit differs, in no way that the beads explain. */
  slip: Slip | null;
}

export interface Mistakes {
  near: NearMiss[];
  /** The missed numbers that no guess came near. */
  missed: number[];
  /** The wrong guesses that came near no missed number. */
  typed: number[];
}

/**
 * The wrong guesses of a finished round that a device with these seats may look back on: a team's,
 * but of rivals only its own. They are read from the history, since a state keeps only their count.
 */
export async function wrongGuesses(
  view: MemoryQuizView,
  seats: readonly Seat[],
  history: History<MemoryQuizView>,
): Promise<number[]> {
  const isShown = (seat: Seat): boolean => !isContest(view) || seats.includes(seat);
  const count = view.scores.reduce((sum, { wrong }, seat) => sum + (isShown(seat) ? wrong : 0), 0);
  const bySerial = new Map<number, number>();
  for (let step = 1; step <= history.moves && bySerial.size < count; step += 1) {
    const { last } = (await history.viewAt(step)).view;
    if (last?.verdict === 'wrong' && isShown(last.seat)) {
      bySerial.set(last.serial, last.number);
    }
  }
  return [...bySerial.values()];
}

function isOneDigitOff(missed: number, typed: number): boolean {
  const [wanted, given] = [String(missed), String(typed)];
  const differing = [...wanted].filter((digit, at) => digit !== given[at]);
  // Of two digits, one in common is mere chance.
  return wanted.length > 2 && wanted.length === given.length && differing.length === 1;
}

/** Sets each wrong guess beside a number that nobody found, where it is near one. */
export function mistakesOf({ cards }: MemoryQuizView, guesses: readonly number[]): Mistakes {
  const missed = cards.flatMap(({ number, foundBy }) => (foundBy === null ? (number ?? []) : []));
  const near: NearMiss[] = [];
  const others: number[] = [];
  for (const typed of new Set(guesses)) {
    const candidates = missed.filter((each) => nameSlip(each, typed));
    candidates.push(...missed.filter((each) => isOneDigitOff(each, typed)));
    const meant =
      candidates.find((each) => !near.some((miss) => miss.missed === each)) ?? candidates[0];
    if (meant === undefined) {
      others.push(typed);
    } else {
      near.push({ missed: meant, typed, slip: nameSlip(meant, typed) });
    }
  }
  return {
    near: near.sort((a, b) => missed.indexOf(a.missed) - missed.indexOf(b.missed)),
    missed: missed.filter((each) => !near.some((miss) => miss.missed === each)),
    typed: others,
  };
}
