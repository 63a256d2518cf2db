import { at, DEEPEST, type CompactBoard } from './compact-board.ts';
import { QUIET_PLIES } from '../rules/ending.ts';
import { Traps } from './traps.ts';

const WIN = 100_000;
const DECIDED = WIN - 2 * DEEPEST;

/** A draw counts as this much of a loss, so that the computer plays on. */
const CONTEMPT = 100;
/** No quiet move is expected to gain more than this for each ply that is left. */
const FUTILITY = 120;
/** A gain of this much is a piece won. */
const PREY = 200;
const TABLE_BITS = 17;
const [EXACT, AT_LEAST, AT_MOST] = [1, 2, 3];

export interface Limits {
  depth: number;
  /** How many plies of captures are followed past the depth. */
  captures: number;
  /** Favours first moves that lead to a fork which the opponent may overlook. */
  setsTraps?: boolean;
  /** With traps, also offers a piece. */
  mayGambit?: boolean;
  /** Asked every few hundred positions. */
  mustStop(positions: number): boolean;
  /** Added to a first move's worth, to vary play or to weaken it. */
  whim(): number;
}

export interface Finding {
  move: number;
  /** To the side to move. */
  worth: number;
  depth: number;
  positions: number;
}

/** Iterative-deepening alpha-beta, with a transposition table and a capture search. */
export class Search {
  /** Four numbers an entry: lock, move, worth, and depth with the kind of bound. */
  private readonly table = new Int32Array(4 << TABLE_BITS);
  private readonly killers = new Int32Array(2 * DEEPEST);
  /** How often each origin and destination has refuted a line. */
  private readonly history = new Int32Array(1 << 16);
  private readonly order: Int32Array;
  private positions = 0;
  private isStopped = false;

  constructor(
    private readonly board: CompactBoard,
    private readonly limits: Limits,
  ) {
    this.order = new Int32Array(board.moves.length);
  }

  run(): Finding {
    const { board, limits } = this;
    board.survey();
    const choices = Array.from({ length: board.generate(0, 'all') }, (_, index) => ({
      move: at(board.moves, index),
      caught: at(board.catches, index),
      gain: at(board.gains, index),
      whim: limits.whim(),
    }));
    choices.sort((a, b) => b.gain + b.whim - a.gain - a.whim);
    const found = { move: choices[0]?.move ?? 0, worth: 0, depth: 0 };
    for (let depth = 1; depth <= limits.depth && Math.abs(found.worth) < DECIDED; depth += 1) {
      // Traps wait until there is a safe move to fall back on, should time run out. A piece
      // that can be won by force needs none: it would only be put off.
      if (depth === 4 && limits.setsTraps && found.worth < board.evaluate() + PREY) {
        const bonusOf = new Traps(board, () => this.count()).bonuses(limits.mayGambit ?? false);
        choices.forEach((choice) => (choice.whim += bonusOf(choice.move, choice.caught)));
        choices.push(...choices.splice(1).sort((a, b) => b.whim - a.whim));
      }
      let best = -2 * WIN;
      for (const [index, choice] of [...choices].entries()) {
        const { move, caught, whim } = choice;
        // Whim never makes a slower win, or a quicker loss, look better.
        const bar = Math.abs(best) < DECIDED ? best - whim : best;
        board.make(move, caught);
        let worth = index === 0 ? WIN * 2 : -this.search(depth - 1, -bar - 1, -bar, 1, 0);
        if (worth > bar) {
          worth = -this.search(depth - 1, -2 * WIN, -bar, 1, 0);
        }
        board.unmake(move);
        if (this.isStopped) {
          return { ...found, positions: this.positions };
        }
        if (worth > bar) {
          best = Math.abs(worth) < DECIDED ? worth + whim : worth;
          Object.assign(found, { move, worth, depth });
          choices.unshift(...choices.splice(choices.indexOf(choice), 1));
        }
      }
      if (choices.length === 1) {
        break;
      }
    }
    return { ...found, positions: this.positions };
  }

  /** Counts a position, and says whether the search may go on. */
  private count(): boolean {
    this.positions += 1;
    if ((this.positions & 255) === 0 && this.limits.mustStop(this.positions)) {
      this.isStopped = true;
    }
    return !this.isStopped;
  }

  /** Brings the most promising of the moves from `index` on to `index`. */
  private pick(index: number, end: number): void {
    const { order } = this;
    let best = index;
    for (let other = index + 1; other < end; other += 1) {
      best = at(order, other) > at(order, best) ? other : best;
    }
    if (best !== index) {
      swap(order, index, best);
      swap(this.board.moves, index, best);
      swap(this.board.gains, index, best);
      swap(this.board.catches, index, best);
    }
  }

  private rank(start: number, end: number, ply: number, remembered: number): void {
    const { moves, gains } = this.board;
    const { order, killers, history } = this;
    for (let index = start; index < end; index += 1) {
      const move = at(moves, index);
      const tried = at(history, move & 0xffff);
      if (move === remembered) {
        order[index] = 1 << 30;
      } else if (at(gains, index) > 0) {
        order[index] = (1 << 24) + at(gains, index) * 256 + Math.min(tried, 255);
      } else {
        const isKiller = move === at(killers, 2 * ply) || move === at(killers, 2 * ply + 1);
        order[index] = isKiller ? 1 << 23 : tried + 4 * at(gains, index);
      }
    }
  }

  private search(depth: number, floor: number, beta: number, ply: number, start: number): number {
    const { board, table } = this;
    const { repetitionDraw, quietDraw } = board.config;
    const verdict = board.verdict();
    if (verdict !== 0) {
      return verdict * (WIN - ply);
    }
    const isThreatened = board.isThreatened();
    const isDrawn =
      (quietDraw && board.quiet >= QUIET_PLIES) || (repetitionDraw && board.isRepeated());
    if (isDrawn && !isThreatened) {
      return ply % 2 === 0 ? -CONTEMPT : CONTEMPT;
    }
    if (depth <= 0 || ply >= DEEPEST / 2) {
      return this.followCaptures(this.limits.captures, floor, beta, ply, start);
    }
    this.count();

    const entry = (board.key >>> (32 - TABLE_BITS)) * 4;
    const isKnown = at(table, entry) === board.lock;
    if (isKnown && at(table, entry + 3) >> 2 >= depth) {
      const worth = shiftWin(at(table, entry + 2), -ply);
      const bound = at(table, entry + 3) & 3;
      if (bound === EXACT || (bound === AT_LEAST ? worth >= beta : worth <= floor)) {
        return worth;
      }
    }

    const mayPrune = beta - floor === 1 && !isThreatened && Math.abs(beta) < DECIDED;
    const standing = board.evaluate();
    // If passing is good enough, a move will be.
    if (mayPrune && depth >= 2 && standing >= beta) {
      board.make(0, 0);
      const passed = -this.search(depth - 3, -beta, -floor, ply + 1, start);
      board.unmake(0);
      if (passed >= beta) {
        return beta;
      }
    }

    const end = board.generate(start, 'sensible');
    this.rank(start, end, ply, isKnown ? at(table, entry + 1) : 0);
    const hope = standing + FUTILITY * depth * depth;
    let alpha = floor;
    let best = -WIN + ply + (end > start ? 1 : 0);
    let bestMove = 0;
    for (let index = start; index < end && alpha < beta; index += 1) {
      if (index - start < 16) {
        this.pick(index, end);
      }
      const move = at(board.moves, index);
      const isCapture = at(board.gains, index) > 0;
      if (isThreatened && !isCapture) {
        continue;
      }
      board.make(move, at(board.catches, index));
      const isQuiet = !isCapture && !board.isThreatened();
      let worth = alpha + 1;
      if (isQuiet && mayPrune && depth <= 2 && hope <= alpha && board.verdict() === 0) {
        worth = hope;
      } else {
        const late = isQuiet && depth >= 3 ? index - start : 0;
        if (late >= 4) {
          worth = -this.search(depth - (late >= 16 ? 3 : 2), -alpha - 1, -alpha, ply + 1, end);
        }
        if (worth > alpha && index > start && beta - alpha > 1) {
          worth = -this.search(depth - 1, -alpha - 1, -alpha, ply + 1, end);
        }
        if (worth > alpha) {
          worth = -this.search(depth - 1, -beta, -alpha, ply + 1, end);
        }
      }
      board.unmake(move);
      if (this.isStopped) {
        return 0;
      }
      if (worth > best) {
        best = worth;
        bestMove = move;
        alpha = Math.max(alpha, worth);
      }
      if (worth >= beta) {
        this.history[move & 0xffff] = at(this.history, move & 0xffff) + depth * depth;
        if (!isCapture && at(this.killers, 2 * ply) !== move) {
          this.killers[2 * ply + 1] = at(this.killers, 2 * ply);
          this.killers[2 * ply] = move;
        }
      }
    }
    table[entry] = board.lock;
    table[entry + 1] = bestMove;
    table[entry + 2] = shiftWin(best, ply);
    table[entry + 3] = depth * 4 + (best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST);
    return best;
  }

  /** Plays out the captures, so that no position is judged in the middle of an exchange. */
  private followCaptures(
    left: number,
    floor: number,
    beta: number,
    ply: number,
    start: number,
  ): number {
    const { board } = this;
    this.count();
    const standing = board.evaluate();
    if (left <= 0) {
      return standing;
    }
    const isThreatened = board.isThreatened();
    let best = isThreatened ? -WIN + ply + 1 : standing;
    if (best >= beta) {
      return best;
    }
    const end = board.generate(start, isThreatened ? 'sensible' : 'captures');
    this.rank(start, end, ply, 0);
    for (let index = start; index < end && best < beta && !this.isStopped; index += 1) {
      this.pick(index, end);
      const move = at(board.moves, index);
      const gain = at(board.gains, index);
      if (gain <= 0) {
        break;
      }
      const alpha = Math.max(floor, best);
      const hope = standing + gain + (gain >> 1) + 30;
      board.make(move, at(board.catches, index));
      const verdict = board.verdict();
      if (verdict !== 0) {
        best = Math.max(best, -verdict * (WIN - ply - 1));
      } else if (hope <= alpha && !board.isThreatened()) {
        best = Math.max(best, hope);
      } else {
        best = Math.max(best, -this.followCaptures(left - 1, -beta, -alpha, ply + 1, end));
      }
      board.unmake(move);
    }
    return best;
  }
}

function swap(array: Int32Array, a: number, b: number): void {
  const held = at(array, a);
  array[a] = at(array, b);
  array[b] = held;
}

/** The table counts a win's plies from its own position, and the search from the root. */
const shiftWin = (worth: number, plies: number): number =>
  Math.abs(worth) < DECIDED ? worth : worth + Math.sign(worth) * plies;
