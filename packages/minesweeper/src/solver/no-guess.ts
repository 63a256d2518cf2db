import { ok, refuse, seededRandom, type Result } from '@parlour/core';
import { neighbours, type BoardSize } from '../rules/board.ts';
import { SIDE } from '../rules/config.ts';
import { isWhole } from './position.ts';
import { HIDDEN, MARKED, OPEN, Sweep } from './sweep.ts';

export interface NoGuessRequest extends BoardSize {
  /** The first reveal. It and its neighbours get no mine. */
  start: number;
  seed: string;
}

/** In cells swept, which is a few seconds. A count, so that every machine gives the same answer. */
const MOST_WORK = 15_000_000;
/** Repairs that have not settled a board after this many sweeps are undoing each other. */
const MOST_SWEEPS = 64;
const TRIES_AT_RANDOM = 40;

/** A whole number below a bound. */
type Draw = (below: number) => number;

/** SFC32, since a hash for every draw would take longer than the rest of the work. */
function fastDraws(seed: string): Draw {
  const random = seededRandom(seed);
  let [a = 0, b = 0, c = 0, count = 0] = [0, 0, 0, 0].map(() => (random() * 2 ** 32) | 0);
  return (below) => {
    const sum = (a + b + count) | 0;
    count = (count + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return Math.floor(((sum >>> 0) / 2 ** 32) * below);
  };
}

/** A random spot that passes a test. Trying a few first is much quicker than listing them all. */
function pick(spots: number[], draw: Draw, passes: (spot: number) => boolean): number | undefined {
  for (let tries = 0; tries < TRIES_AT_RANDOM; tries += 1) {
    const spot = spots[draw(spots.length)] as number;
    if (passes(spot)) {
      return spot;
    }
  }
  const passing = spots.filter(passes);
  return passing[draw(passing.length)];
}

/** Lays the mines afresh, anywhere among the `free` spots. */
function lay(sweep: Sweep, free: number[], mines: number, draw: Draw): void {
  let left = mines;
  free.forEach((spot, passed) => {
    const isMined = draw(free.length - passed) < left;
    left -= Number(isMined);
    if (isMined !== Boolean(sweep.mined[spot])) {
      sweep.toggle(spot);
    }
  });
}

/** Moves a mine or two so that a stuck sweep can go on. `free` are the spots that may hold one. */
function repair(sweep: Sweep, free: number[], density: number, draw: Draw): void {
  const { spots, steps, state, mined, hidden } = sweep;
  const isInland = (spot: number): boolean => steps.every((step) => state[spot + step] !== OPEN);

  /** Swaps a spot with its opposite, if possible where that changes no number that has been read. */
  function swap(spot: number, spared: number[]): void {
    const isOpposite = (other: number): boolean =>
      mined[other] !== mined[spot] && !spared.includes(other);
    const isHidden = (other: number): boolean => state[other] === HIDDEN && isOpposite(other);
    const partner =
      pick(free, draw, (other) => isHidden(other) && isInland(other)) ??
      pick(free, draw, isHidden) ??
      pick(free, draw, isOpposite);
    if (partner !== undefined) {
      sweep.toggle(spot);
      sweep.toggle(partner);
    }
  }

  const clue = pick(spots, draw, (spot) => state[spot] === OPEN && hidden[spot] !== 0);
  if (clue === undefined) {
    // Mines wall the rest off, so one of them must give way.
    const isWall = (spot: number): boolean => state[spot] === MARKED && hidden[spot] !== 0;
    const wall =
      pick(free, draw, (spot) => isWall(spot) && !isInland(spot)) ?? pick(free, draw, isWall);
    swap(wall as number, []);
    return;
  }
  const around = [...steps].map((step) => clue + step).filter((spot) => state[spot] === HIDDEN);
  const mines = around.filter((spot) => mined[spot]);
  const gaps = around.filter((spot) => !mined[spot]);
  // Always clearing would push the mines ahead of the sweep, to pile up in its last corner.
  const isCrowded = sweep.minesLeft > density * sweep.hiddenCount;
  const fills = isCrowded && gaps.length <= mines.length + 1;
  (fills ? gaps : mines).forEach((spot) => swap(spot, around));
}

/** The mined cells of a board that logic alone clears from `start`, the same for the same request. */
export function generateNoGuess(request: NoGuessRequest): Result<number[]> {
  const { width, height, mines, start, seed } = request ?? {};
  const faults = {
    'bad-width': !isWhole(width, 1, SIDE.max),
    'bad-height': !isWhole(height, 1, SIDE.max),
    'bad-mines': !isWhole(mines, 0, Infinity),
    'bad-start': !isWhole(start, 0, width * height - 1),
    'bad-seed': typeof seed !== 'string',
  };
  const [fault] = Object.entries(faults).find(([, isFaulty]) => isFaulty) ?? [];
  if (fault) {
    return refuse(fault);
  }
  const sweep = new Sweep(request);
  const { spots } = sweep;
  const spared = [start, ...neighbours(request, start)];
  const free = spots.filter((_, cell) => !spared.includes(cell));
  if (mines > free.length) {
    return refuse('too-many-mines');
  }
  const draw = fastDraws(seed);
  // A repair changes numbers that earlier steps relied on. Only a sweep without one proves a board.
  for (let work = 0, sweeps = 0; work < MOST_WORK; work += spots.length + 200, sweeps += 1) {
    if (sweeps % MOST_SWEEPS === 0) {
      lay(sweep, free, mines, draw);
    }
    sweep.begin(spots[start] as number);
    let repairs = 0;
    for (; !sweep.run() && repairs < spots.length / 2 && work < MOST_WORK; repairs += 1) {
      repair(sweep, free, mines / free.length, draw);
      work += 20 + spots.length / 16;
    }
    if (repairs === 0 && sweep.run()) {
      return ok([...spots.keys()].filter((cell) => sweep.mined[spots[cell] as number]));
    }
  }
  return refuse('no-guess-not-found');
}
