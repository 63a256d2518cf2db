import type { BoardSize } from '../rules/board.ts';

export const HIDDEN = 0;
export const OPEN = 1;
export const MARKED = 2;
const OUTSIDE = 3;
/** Wide enough that two steps from any cell stay in the arrays. */
const MARGIN = 2;

/** A cell's neighbours are bits of a byte, in this order. The opposite of step `n` is `7 - n`. */
const STEPS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? { x, y } : [])));
const SIZES = Uint8Array.from(
  { length: 256 },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);
/** The cells that can share a neighbour with a cell, and which of its neighbours each shares. */
const NEARBY = [-2, -1, 0, 1, 2]
  .flatMap((y) => [-2, -1, 0, 1, 2].flatMap((x) => (x || y ? { x, y } : [])))
  .map(({ x, y }) => ({
    x,
    y,
    shared: STEPS.reduce(
      (bits, step, bit) =>
        Math.max(Math.abs(step.x - x), Math.abs(step.y - y)) === 1 ? bits | (1 << bit) : bits,
      0,
    ),
  }));
const SHARED = Uint8Array.from(NEARBY, ({ shared }) => shared);

/**
 * Clears a board by reasoning from one number, from two that overlap, and from the count of mines.
 * Mines can be moved while it is under way. Its spots are indexes into a board with a margin.
 */
export class Sweep {
  readonly spots: number[] = [];
  readonly steps: Int32Array;
  readonly mined: Uint8Array;
  readonly state: Uint8Array;
  /** Which of a spot's neighbours are hidden, and how many mines those hold. */
  readonly hidden: Uint8Array;
  readonly lack: Int8Array;
  hiddenCount = 0;
  minesLeft = 0;
  private readonly nearby: Int32Array;
  /** How many mines lie around each spot. */
  private readonly near: Int8Array;
  private readonly allHidden: Uint8Array;
  private readonly covered: Uint8Array;
  private readonly singles: number[] = [];
  private readonly pairs: number[] = [];
  private readonly awaitsPairs: Uint8Array;
  private mines = 0;

  constructor({ width, height }: Pick<BoardSize, 'width' | 'height'>) {
    const stride = width + MARGIN;
    const length = stride * (height + 2 * MARGIN) + 2 * MARGIN;
    this.steps = Int32Array.from(STEPS, ({ x, y }) => y * stride + x);
    this.nearby = Int32Array.from(NEARBY, ({ x, y }) => y * stride + x);
    this.mined = new Uint8Array(length);
    this.state = new Uint8Array(length);
    this.hidden = new Uint8Array(length);
    this.lack = new Int8Array(length);
    this.near = new Int8Array(length);
    this.awaitsPairs = new Uint8Array(length);
    this.allHidden = new Uint8Array(length);
    this.covered = new Uint8Array(length).fill(OUTSIDE);
    for (let cell = 0; cell < width * height; cell += 1) {
      const spot = (Math.floor(cell / width) + MARGIN) * stride + (cell % width) + MARGIN;
      this.spots.push(spot);
      this.covered[spot] = HIDDEN;
      for (let bit = 0; bit < 8; bit += 1) {
        (this.allHidden[spot + (this.steps[bit] as number)] as number) |= 128 >> bit;
      }
    }
  }

  /** Covers the board again, and opens one spot. */
  begin(start: number): void {
    this.state.set(this.covered);
    this.hidden.set(this.allHidden);
    this.lack.set(this.near);
    this.awaitsPairs.fill(0);
    this.singles.length = this.pairs.length = 0;
    this.hiddenCount = this.spots.length;
    this.minesLeft = this.mines;
    this.settle(start);
  }

  /** Lays or lifts a mine. On a spot that is not hidden, the sweep takes the change as known. */
  toggle(spot: number): void {
    const by = this.mined[spot] ? -1 : 1;
    const isHidden = this.state[spot] === HIDDEN;
    (this.mined[spot] as number) += by;
    this.mines += by;
    if (isHidden) {
      this.minesLeft += by;
    } else {
      this.state[spot] = by > 0 ? MARKED : OPEN;
      this.review(spot);
    }
    for (const step of this.steps) {
      (this.near[spot + step] as number) += by;
      if (isHidden) {
        (this.lack[spot + step] as number) += by;
        this.review(spot + step);
      }
    }
  }

  /** Goes as far as logic does, and says whether that is to the end. */
  run(): boolean {
    const { singles, pairs, hidden, lack, state } = this;
    while (this.minesLeft > 0 && this.minesLeft < this.hiddenCount) {
      const isSingle = singles.length > 0;
      const spot = isSingle ? singles.pop() : pairs.pop();
      if (spot === undefined) {
        return false;
      }
      const own = state[spot] === OPEN ? (hidden[spot] as number) : 0;
      if (!isSingle) {
        this.awaitsPairs[spot] = 0;
      }
      if (own && (lack[spot] === 0 || lack[spot] === SIZES[own])) {
        this.settleAround(spot, own);
      } else if (own && !isSingle) {
        this.compare(spot, own);
      }
    }
    return true;
  }

  /** Where one number needs all of its own cells to make up its lead, the other's own are safe. */
  private compare(spot: number, own: number): void {
    const { hidden, lack, state, nearby } = this;
    for (let way = 0; way < nearby.length; way += 1) {
      const other = spot + (nearby[way] as number);
      const shared = SHARED[way] as number;
      if (own & shared && state[other] === OPEN) {
        const ours = own & ~shared;
        const theirs = (hidden[other] as number) & ~(SHARED[nearby.length - 1 - way] as number);
        const lead = (lack[spot] as number) - (lack[other] as number);
        if ((ours || theirs) && (lead === SIZES[ours] || -lead === SIZES[theirs])) {
          this.settleAround(spot, ours);
          this.settleAround(other, theirs);
          this.review(spot);
          return;
        }
      }
    }
  }

  private settleAround(spot: number, bits: number): void {
    for (let bit = 0; bits >> bit; bit += 1) {
      if (bits & (1 << bit)) {
        this.settle(spot + (this.steps[bit] as number));
      }
    }
  }

  private settle(spot: number): void {
    const mine = this.mined[spot] as number;
    this.state[spot] = mine ? MARKED : OPEN;
    this.hiddenCount -= 1;
    this.minesLeft -= mine;
    for (let bit = 0; bit < 8; bit += 1) {
      const other = spot + (this.steps[bit] as number);
      (this.hidden[other] as number) &= ~(128 >> bit);
      (this.lack[other] as number) -= mine;
      this.review(other);
    }
    this.review(spot);
  }

  private review(spot: number): void {
    const own = this.hidden[spot] as number;
    if (own && this.state[spot] === OPEN) {
      if (this.lack[spot] === 0 || this.lack[spot] === SIZES[own]) {
        this.singles.push(spot);
      } else if (!this.awaitsPairs[spot]) {
        this.awaitsPairs[spot] = 1;
        this.pairs.push(spot);
      }
    }
  }
}
