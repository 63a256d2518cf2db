import { cellOf, fileOf, FILES, isInEnemyHalf, rankOf, RANKS, SIDES } from '../rules/cells.ts';
import type { RithmomachiaConfig } from '../rules/config.ts';
import { quietPlies } from '../rules/ending.ts';
import { armyOf, totalOf, type Piece, type Rules } from '../rules/pieces.ts';
import type { BoardMove, RithmomachiaView } from '../rules/state.ts';

// A square is an index into a board with a wall round it. A piece is a number: 0 to 23 for White
// and 32 to 55 for Black, so that `id >> 5` is its side and `1 << id` its bit in that side's masks.
// A move is `from | to << 8 | ambushed << 16`.

export const ROW = FILES + 1;
const SQUARES = ROW * (RANKS + 2) + 2;
export const EMPTY = -1;
export const WALL = -2;
/** The pyramid's place in each army. */
export const PYRAMID = 23;
export const DEEPEST = 64;
/** Straight, then diagonal. Each direction lies beside its opposite. */
export const DIRECTIONS = /* @__PURE__ */ Int32Array.of(
  ...[1, ROW, ROW + 1, ROW - 1].flatMap((step) => [step, -step]),
);

const MOST_MOVES = 4096;
const FRAME = 8;

export const at = (array: Int32Array, index: number): number => array[index] as number;
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
const squareOf = (place: number): number => (rankOf(place) + 1) * ROW + fileOf(place) + 1;
const cellAt = (square: number): string =>
  cellOf((Math.floor((square - 1) / ROW) - 1) * FILES + ((square - 1) % ROW));

export function moveOf(move: number): BoardMove {
  const [from, to] = [cellAt(move & 255), cellAt((move >> 8) & 255)];
  return { type: 'move', from, to, ...(move >> 16 > 0 && { ambush: cellAt(move >> 16) }) };
}

const armies: Partial<Record<Rules, (Piece & { n: number })[]>> = {};

/** Every piece with its number. */
export const numbered = (rules: Rules): (Piece & { n: number })[] =>
  (armies[rules] ??= SIDES.flatMap((side, s) =>
    armyOf(rules, side).map((piece, n) => ({ ...piece, n: s * 32 + n })),
  ));

/** A small, fast generator of 32-bit numbers. */
export function xorshift(seed: number): () => number {
  let state = seed || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    // The product keeps the numbers from being linear in each other, which hashing needs.
    return Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
  };
}

const NOISE = /* @__PURE__ */ Int32Array.from({ length: 64 * 256 * 2 }, xorshift(1556));

/** A mutable position for searching. A subclass supplies one rule set. */
export abstract class CompactBoard {
  readonly config: RithmomachiaConfig;
  readonly squares = new Int32Array(SQUARES).fill(WALL);
  /** Each piece's square. A captured piece keeps its last. */
  readonly places = new Int32Array(64);
  /** For each side, masks of its pieces on the board, in the enemy half, and in the game at all. */
  readonly alive = new Int32Array(2);
  readonly advanced = new Int32Array(2);
  readonly fielded = new Int32Array(2);
  readonly score = new Int32Array(2);
  /** For each side, a mask of its classical pyramid's remaining layers. */
  readonly layers = new Int32Array(2);
  /** What `generate` writes: moves, what each wins (above 0 only for a capture), and a mask of what it catches. */
  readonly moves = new Int32Array(MOST_MOVES * 8);
  readonly gains = new Int32Array(MOST_MOVES * 8);
  readonly catches = new Int32Array(MOST_MOVES * 8);
  turn: number;
  quiet: number;
  /** Two independent hashes of the position. */
  key = 0;
  lock = 0;

  /** For each square, the side whose enemy half it is in. */
  protected readonly invader = new Int32Array(SQUARES);
  /** Like pieces share a kind, and so hash alike. */
  private readonly kinds = new Int32Array(64);
  private readonly frames = new Int32Array(FRAME * (DEEPEST + 2));
  /** The locks of the positions before this one, in the game and in the search. */
  private readonly trail: number[] = [];
  /** The plies that the search has made. */
  protected depth = 0;

  constructor(view: RithmomachiaView) {
    const { config, board, prisoners, score } = view;
    const pieces = numbered(config.rules);
    const find = ({ id }: Piece): Piece & { n: number } =>
      pieces.find((piece) => piece.id === id) as Piece & { n: number };
    this.config = config;
    this.turn = SIDES.indexOf(view.turn);
    this.quiet = view.quiet;
    this.score.set([score.white, score.black]);
    for (const piece of pieces) {
      const isLike = (other: Piece): boolean =>
        other.side === piece.side &&
        other.shape === piece.shape &&
        totalOf(other) === totalOf(piece);
      this.kinds[piece.n] = pieces.find(isLike)?.n ?? 0;
    }
    board.forEach((piece, place) => {
      const square = squareOf(place);
      this.invader[square] = isInEnemyHalf('white', place) ? 0 : 1;
      this.squares[square] = EMPTY;
      if (piece) {
        const { n, numbers } = find(piece);
        this.put(n, square);
        if (piece.shape === 'pyramid' && config.rules === 'classical') {
          const bits = piece.numbers.map((number) => 1 << numbers.indexOf(number));
          this.layers[n >> 5] = totalOf({ numbers: bits });
        }
      }
    });
    this.fielded.set(this.alive);
    for (const { n } of [...prisoners.white, ...prisoners.black].map(find)) {
      this.fielded[n >> 5] = at(this.fielded, n >> 5) | (1 << n);
    }
    this.recallTrail(view);
  }

  /** Writes the moves from `start` on, and returns where they end. */
  abstract generate(start: number, which: 'all' | 'sensible' | 'captures'): number;
  /** Prepares `evaluate` for a search from this position. */
  abstract survey(): void;
  /** 1 if the side to move has won, -1 if it has lost, else 0. Exhaustion is left to the search. */
  abstract verdict(): number;
  /** Whether the side to move loses unless it captures. */
  abstract isThreatened(): boolean;
  /** The position's worth to the side to move, where a small piece is about 100. */
  abstract evaluate(): number;
  protected abstract play(move: number, caught: number): void;

  /** Move 0 passes. */
  make(move: number, caught: number): void {
    const { frames, turn } = this;
    const frame = FRAME * this.depth;
    this.depth += 1;
    this.trail.push(this.lock);
    frames[frame] = this.key;
    frames[frame + 1] = this.quiet;
    frames[frame + 2] = at(this.alive, turn ^ 1);
    frames[frame + 3] = at(this.advanced, 0);
    frames[frame + 4] = at(this.advanced, 1);
    frames[frame + 5] = at(this.score, turn);
    frames[frame + 6] = at(this.layers, turn ^ 1);
    frames[frame + 7] = move;
    this.quiet = move === 0 ? 0 : this.quiet + 1;
    this.play(move, caught);
    this.passTurn();
  }

  unmake(move: number): void {
    const { frames, squares, places } = this;
    const enemy = this.turn;
    const from = move & 255;
    this.depth -= 1;
    const frame = FRAME * this.depth;
    if (from !== 0) {
      const to = (move >> 8) & 255;
      squares[from] = at(squares, to);
      places[at(squares, to)] = from;
      squares[to] = EMPTY;
    }
    for (let lost = at(frames, frame + 2) ^ at(this.alive, enemy); lost; lost &= lost - 1) {
      const id = enemy * 32 + lowestBit(lost);
      squares[at(places, id)] = id;
    }
    this.turn = enemy ^ 1;
    this.lock = this.trail.pop() as number;
    this.key = at(frames, frame);
    this.quiet = at(frames, frame + 1);
    this.alive[enemy] = at(frames, frame + 2);
    this.advanced[0] = at(frames, frame + 3);
    this.advanced[1] = at(frames, frame + 4);
    this.score[enemy ^ 1] = at(frames, frame + 5);
    this.layers[enemy] = at(frames, frame + 6);
  }

  /** Whether this position has arisen before. What can be repeated once can be repeated twice. */
  isRepeated(): boolean {
    const { trail } = this;
    for (let back = 4; back <= this.quiet && back <= trail.length; back += 2) {
      if (trail[trail.length - back] === this.lock) {
        return true;
      }
    }
    return false;
  }

  /** The move that the search made to get here, or 0 at its root. */
  protected lastMove(): number {
    return this.depth > 0 ? at(this.frames, FRAME * this.depth - 1) : 0;
  }

  /** The first piece or wall in that direction. */
  protected look(from: number, step: number): number {
    let square = from + step;
    while (at(this.squares, square) === EMPTY) {
      square += step;
    }
    return at(this.squares, square);
  }

  protected hash(kind: number, square: number): void {
    this.key ^= at(NOISE, (kind << 9) + 2 * square);
    this.lock ^= at(NOISE, (kind << 9) + 2 * square + 1);
  }

  protected shift(from: number, to: number): void {
    const id = at(this.squares, from);
    this.lift(id);
    this.put(id, to);
  }

  protected capture(id: number, worth: number): void {
    this.lift(id);
    this.score[this.turn] = at(this.score, this.turn) + worth;
    this.quiet = 0;
  }

  private put(id: number, square: number): void {
    const side = id >> 5;
    this.squares[square] = id;
    this.places[id] = square;
    this.alive[side] = at(this.alive, side) | (1 << id);
    if (at(this.invader, square) === side) {
      this.advanced[side] = at(this.advanced, side) | (1 << id);
    }
    this.hash(at(this.kinds, id), square);
  }

  private lift(id: number): void {
    const side = id >> 5;
    this.squares[at(this.places, id)] = EMPTY;
    this.alive[side] = at(this.alive, side) & ~(1 << id);
    this.advanced[side] = at(this.advanced, side) & ~(1 << id);
    this.hash(at(this.kinds, id), at(this.places, id));
  }

  private passTurn(): void {
    this.turn ^= 1;
    this.hash(63, 0);
  }

  private recallTrail(view: RithmomachiaView): void {
    const plies = quietPlies(view).map((places) => places.map(squareOf) as [number, number]);
    for (const [from, to] of plies) {
      this.shift(to, from);
      this.passTurn();
    }
    for (const [from, to] of plies.reverse()) {
      this.trail.push(this.lock);
      this.shift(from, to);
      this.passTurn();
    }
  }
}
