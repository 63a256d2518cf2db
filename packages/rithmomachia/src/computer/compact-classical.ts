import { catchesAlone, classicalTables } from './classical-tables.ts';
import {
  at,
  CompactBoard,
  DEEPEST,
  DIRECTIONS,
  EMPTY,
  lowestBit,
  PYRAMID,
  WALL,
} from './compact-board.ts';
import { placeValues } from './place-values.ts';
import { commonProgress, properNumbers } from '../rules/victories.ts';

/** A mask of what is caught has a bit for each piece, then one for each layer from here. */
const LAYERS_FROM = 24;
const PYRAMID_BIT = 1 << PYRAMID;

const PIECE = 100;
const LAYER = 25;
/** What the whole way to the common victory is worth. */
const COMMON_VICTORY = 900;
const FALLEN_PYRAMID = 150;
/** Each of the first few pieces in the enemy half, once a proper victory is open. */
const INVADER = 25;
/** For each ply by which the searcher captures before this many, or a sure capture waits for ever. */
const HASTE = 8;
const HASTE_PLIES = 10;
/** Quiet moves are tried in order of the ground that they gain, up to this much. */
const NEAREST = 100;

export class CompactClassical extends CompactBoard {
  private readonly tables = classicalTables();
  private placeValues: Int32Array = new Int32Array(64 * 256);
  /** The numbers that reach the target in hand, and which piece each belongs to. */
  private readonly reaching = new Int32Array(16);
  private readonly owners = new Int32Array(16);
  /** What haste has earned, at each ply of the search. */
  private readonly haste = new Int32Array(DEEPEST + 2);
  /** Victories are judged by the rules' own functions, once for each set of pieces. */
  private readonly progress = [new Map<number, number>(), new Map<number, number>()];
  private readonly proper = [new Map<number, boolean>(), new Map<number, boolean>()];

  generate(start: number, which: 'all' | 'sensible' | 'captures'): number {
    const { squares, places, moves, gains, catches, turn } = this;
    const enemy = turn ^ 1;
    let standing = 0;
    let end = start;
    for (let left = this.suspects(); left; left &= left - 1) {
      standing |= this.caughtOf(enemy * 32 + lowestBit(left)) ? left & -left : 0;
    }
    for (let left = at(this.alive, turn); left; left &= left - 1) {
      const id = turn * 32 + lowestBit(left);
      const from = at(places, id);
      const pace = at(this.tables.paces, id);
      let uncovered = -1;
      for (let way = 0; way < 4; way += 1) {
        const step = at(DIRECTIONS, way);
        let to = from;
        let paces = 0;
        while (paces < pace && at(squares, to + step) === EMPTY) {
          to += step;
          paces += 1;
        }
        if (paces < pace) {
          continue;
        }
        // Only enemies in line with one of its two squares can be affected by a move.
        uncovered = uncovered < 0 ? this.uncoveredBy(from) : uncovered;
        squares[from] = EMPTY;
        squares[to] = id;
        let caught = 0;
        for (let seen = standing | uncovered | this.troubledBy(id, to); seen; seen &= seen - 1) {
          caught |= this.caughtOf(enemy * 32 + lowestBit(seen));
        }
        squares[to] = EMPTY;
        squares[from] = id;
        if (caught || which !== 'captures') {
          moves[end] = from | (to << 8);
          catches[end] = caught;
          const nearer =
            at(this.placeValues, id * 256 + to) - at(this.placeValues, id * 256 + from);
          gains[end] = caught ? this.gainOf(caught) : Math.min(nearer - NEAREST, 0);
          end += 1;
        }
      }
    }
    return end;
  }

  survey(): void {
    this.placeValues = placeValues(this);
  }

  verdict(): number {
    const mover = this.turn ^ 1;
    return this.progressOf(mover) >= 1 || this.hasProperVictory(mover) ? -1 : 0;
  }

  isThreatened(): boolean {
    return false;
  }

  evaluate(): number {
    const haste = at(this.haste, this.depth) * (this.depth % 2 === 0 ? 1 : -1);
    return this.worthOf(this.turn) - this.worthOf(this.turn ^ 1) + haste;
  }

  protected play(move: number, caught: number): void {
    const early = caught !== 0 && this.depth % 2 === 1 ? Math.max(HASTE_PLIES - this.depth, 0) : 0;
    this.haste[this.depth] = at(this.haste, this.depth - 1) + HASTE * early;
    if (move === 0) {
      return;
    }
    const { values, totals } = this.tables;
    const enemy = this.turn ^ 1;
    const layers = at(this.layers, enemy);
    const lost = caught & PYRAMID_BIT ? layers : caught >> LAYERS_FROM;
    this.shift(move & 255, move >> 8);
    for (let left = caught & (PYRAMID_BIT - 1); left; left &= left - 1) {
      const id = enemy * 32 + lowestBit(left);
      this.capture(id, at(values, id));
    }
    if (lost) {
      this.layers[enemy] = layers ^ lost;
      this.hash(enemy * 32 + LAYERS_FROM, layers);
      this.hash(enemy * 32 + LAYERS_FROM, layers ^ lost);
      this.score[this.turn] = at(this.score, this.turn) + at(totals, enemy * 64 + lost);
      this.quiet = 0;
      if (lost === layers) {
        this.capture(enemy * 32 + PYRAMID, 0);
      }
    }
  }

  /**
   * The enemies that may be caught before any piece moves. If the last two plies took nothing, only
   * the piece that has just moved can be, or one that it uncovered.
   */
  private suspects(): number {
    const move = this.quiet >= 2 ? this.lastMove() : 0;
    return move === 0
      ? at(this.alive, this.turn ^ 1)
      : (1 << at(this.squares, move >> 8)) | this.uncoveredBy(move & 255);
  }

  /** The enemies that a friend sees once the piece on that square has gone. */
  private uncoveredBy(from: number): number {
    let seen = 0;
    for (let way = 0; way < 4; way += 2) {
      const one = this.look(from, at(DIRECTIONS, way));
      const other = one < 0 ? WALL : this.look(from, -at(DIRECTIONS, way));
      if (other >= 0 && one >> 5 !== other >> 5) {
        seen |= 1 << (one >> 5 === this.turn ? other : one);
      }
    }
    return seen;
  }

  /** The enemies that a piece on that square might meet, ambush, assault or besiege. */
  private troubledBy(id: number, from: number): number {
    const { squares } = this;
    const { paces, ranges } = this.tables;
    let seen = 0;
    for (let way = 0; way < 4; way += 1) {
      const step = at(DIRECTIONS, way);
      let square = from + step;
      let distance = 1;
      while (at(squares, square) === EMPTY) {
        square += step;
        distance += 1;
      }
      const held = at(squares, square);
      if (
        held >> 5 === (this.turn ^ 1) &&
        (distance === 1 ||
          distance === at(paces, id) ||
          at(ranges, id * 64 + held) & (1 << distance))
      ) {
        seen |= 1 << held;
      }
    }
    return seen;
  }

  private numberOf(id: number): number {
    return (id & 31) === PYRAMID
      ? at(this.tables.totals, (id >> 5) * 64 + at(this.layers, id >> 5))
      : at(this.tables.values, id);
  }

  /** What the side to move catches of one enemy, as a mask. */
  private caughtOf(target: number): number {
    if (this.isCaught(target, this.numberOf(target))) {
      return 1 << target;
    }
    let caught = 0;
    const side = target >> 5;
    for (let left = (target & 31) === PYRAMID ? at(this.layers, side) : 0; left; left &= left - 1) {
      if (this.isCaught(target, at(this.tables.layerValues, side * 8 + lowestBit(left)))) {
        caught |= (left & -left) << LAYERS_FROM;
      }
    }
    return caught;
  }

  private isCaught(target: number, b: number): boolean {
    const { squares, reaching, owners, turn } = this;
    const { paces, ranges, layerValues } = this.tables;
    let besiegers = 0;
    let count = 0;
    for (let way = 0; way < 4; way += 1) {
      const step = at(DIRECTIONS, way);
      let square = at(this.places, target) + step;
      let distance = 1;
      while (at(squares, square) === EMPTY) {
        square += step;
        distance += 1;
      }
      const id = at(squares, square);
      besiegers += distance === 1 && (id === WALL || id >> 5 === turn) ? 1 : 0;
      if (id >> 5 !== turn) {
        continue;
      }
      const pace = at(paces, id);
      if (distance !== pace && !(at(ranges, id * 64 + target) & (1 << distance))) {
        continue;
      }
      let layers = (id & 31) === PYRAMID ? at(this.layers, turn) : 0;
      for (let a = this.numberOf(id); ; layers &= layers - 1) {
        if (catchesAlone(a, pace, distance, b)) {
          return true;
        }
        if (distance === pace) {
          for (let other = 0; other < count; other += 1) {
            const h = at(reaching, other);
            if (at(owners, other) !== id && (a + h === b || Math.abs(a - h) === b)) {
              return true;
            }
          }
          reaching[count] = a;
          owners[count] = id;
          count += 1;
        }
        if (layers === 0) {
          break;
        }
        a = at(layerValues, turn * 8 + lowestBit(layers));
      }
    }
    return besiegers === 4;
  }

  /** Generous, since the search uses it to rule captures out. */
  private gainOf(caught: number): number {
    let gain = 0;
    for (let left = caught; left; left &= left - 1) {
      gain += COMMON_VICTORY + at(this.tables.values, (this.turn ^ 1) * 32 + lowestBit(left));
    }
    return gain;
  }

  private prisonersOf(side: number): number {
    return at(this.fielded, side ^ 1) & ~at(this.alive, side ^ 1);
  }

  private numbersOf(side: number, mask: number, isWhole: boolean): number[] {
    const numbers = [];
    for (let left = mask; left; left &= left - 1) {
      const id = side * 32 + lowestBit(left);
      numbers.push(isWhole ? at(this.tables.values, id) : this.numberOf(id));
    }
    return numbers;
  }

  /** The share of the way to the common victory. */
  private progressOf(side: number): number {
    const prisoners = this.prisonersOf(side);
    const known = this.progress[side] as Map<number, number>;
    const key = prisoners * 64 + at(this.layers, side ^ 1);
    let share = known.get(key);
    if (share === undefined) {
      const numbers = this.numbersOf(side ^ 1, prisoners, true);
      const { has, needs } = commonProgress(this.config, numbers, at(this.score, side));
      share = needs === null ? 0 : has / needs;
      known.set(key, share);
    }
    return share;
  }

  private hasProperVictory(side: number): boolean {
    const { proper } = this.config;
    if (!proper || at(this.alive, side ^ 1) & PYRAMID_BIT) {
      return false;
    }
    const advanced = at(this.advanced, side);
    const prisoners = this.prisonersOf(side);
    const known = this.proper[side] as Map<number, boolean>;
    const key = (advanced * 64 + at(this.layers, side)) * PYRAMID_BIT + (prisoners % PYRAMID_BIT);
    let isWon = known.get(key);
    if (isWon === undefined) {
      const own = this.numbersOf(side, advanced, false);
      isWon = properNumbers(proper, own, this.numbersOf(side ^ 1, prisoners, true)) !== null;
      known.set(key, isWon);
    }
    return isWon;
  }

  private worthOf(side: number): number {
    const share = this.progressOf(side);
    const isOpen = this.config.proper !== null && !(at(this.alive, side ^ 1) & PYRAMID_BIT);
    let worth = (COMMON_VICTORY * share * (3 + share)) / 4 + (isOpen ? FALLEN_PYRAMID : 0);
    for (let left = at(this.layers, side); left; left &= left - 1) {
      worth += LAYER;
    }
    for (let left = isOpen ? at(this.advanced, side) : 0; left; left &= left - 1) {
      worth += INVADER;
    }
    for (let left = at(this.alive, side); left; left &= left - 1) {
      const id = side * 32 + lowestBit(left);
      worth += PIECE + at(this.placeValues, id * 256 + at(this.places, id));
    }
    return worth | 0;
  }
}
