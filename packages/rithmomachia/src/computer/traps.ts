import { at, type CompactBoard } from './compact-board.ts';
import { QUIET_PLIES } from '../rules/ending.ts';
import { walksOf, type Ground, type Walk } from './walks.ts';

// A lone threat is dodged, so a careful player loses a classical piece only to a fork: a threat with
// no parry. A search expects the best defence, and so never steers for one. These bonuses do.

/** For a move after which a fork is one move away. Less than a piece, so that none is given for it. */
const TRAP = 200;
/** Each further move that a plan needs leaves this share of that. */
const PATIENCE = 0.85;
/** What the best, second and third plans behind one move count for. */
const SHARES = [1, 0.1, 0.05];
/** For any safe threat, since the enemy must spend a move on it. */
const TEMPO = 10;
/** How many threats may follow the first in a chase. */
const CHASE = 2;
/** A piece won a threat later counts for this share. */
const LATER = 0.9;
/** For offering a piece. More than a piece costs, and less than two. */
const GAMBIT = 500;

const NO_THREAT = -1;

/** Classical rules: what first moves promise against an opponent who may overlook a fork. */
export class Traps {
  constructor(
    private readonly board: CompactBoard,
    /** Counts a position, and says whether there is time for it. */
    private readonly visit: () => boolean,
  ) {}

  /** Gives each first move's bonus. With `mayGambit`, a piece is offered to keep the game alive. */
  bonuses(mayGambit: boolean): (move: number, caught: number) => number {
    const { board } = this;
    const hunts = walksOf(board, (leap) => this.groundForHunt(leap));
    const offers = mayGambit ? walksOf(board, (leap) => this.groundForOffer(leap)) : [];
    // Where a capture is ready, every move is a threat, and none is the better for it.
    const mayChase = !this.winsPiece(0);
    return (move, caught) => {
      if (caught) {
        // Even a trade is welcome once the game has gone quiet, since it puts off the draw.
        return Math.round((2 * TRAP * Math.min(board.quiet, QUIET_PLIES)) / QUIET_PLIES);
      }
      const lengthsIn = (walks: Walk[]): number[] =>
        walks.flatMap((walk) => (walk.move === move ? walk.length : []));
      if (lengthsIn(offers).includes(1)) {
        return GAMBIT;
      }
      const plans = [...lengthsIn(hunts), ...lengthsIn(offers)].filter((length) => length > 1);
      const promise = [...plans, ...(mayChase && this.preparesFork(move) ? [2] : [])]
        .sort((a, b) => a - b)
        .reduce((sum, length, rank) => sum + PATIENCE ** (length - 2) * (SHARES[rank] ?? 0), 0);
      const chance = mayChase ? this.chase(move, CHASE, 0) : NO_THREAT;
      return Math.round(TRAP * promise + (chance === NO_THREAT ? 0 : TEMPO + TRAP * chance));
    };
  }

  // Each `start` below is where the board's list of moves is free.

  private canCapture(start: number): boolean {
    return this.board.generate(start, 'captures') > start;
  }

  /** Whether the side to move can capture and lose nothing for it. */
  private winsPiece(start: number): boolean {
    const { board } = this;
    const end = board.generate(start, 'captures');
    let isWon = false;
    for (let index = start; index < end && !isWon; index += 1) {
      const move = at(board.moves, index);
      board.make(move, at(board.catches, index));
      isWon = board.verdict() !== 0 || !this.canCapture(end);
      board.unmake(move);
    }
    return isWon;
  }

  /** Whether the side that has just moved would win a piece if it could move again. */
  private threatens(start: number): boolean {
    this.board.make(0, 0);
    const isThreat = this.winsPiece(start);
    this.board.unmake(0);
    return isThreat;
  }

  /**
   * The chance that a safe threat wins a piece, if the enemy picks any of its parries and up to
   * `more` threats follow. It is 1 for a fork.
   */
  private chase(move: number, more: number, start: number): number {
    const { board } = this;
    if (!this.visit()) {
      return NO_THREAT;
    }
    board.make(move, 0);
    const isSafeThreat = this.threatens(start) && !this.canCapture(start);
    const chance = isSafeThreat ? this.chanceAfter(move, more, start) : NO_THREAT;
    board.unmake(move);
    return chance;
  }

  private chanceAfter(threat: number, more: number, start: number): number {
    const { board } = this;
    const end = board.generate(start, 'all');
    // Any piece may make the second threat. To save time, only that piece makes the third.
    const chaser = more < CHASE ? threat >> 8 : undefined;
    let parries = 0;
    let sum = 0;
    for (let index = start; index < end && (more > 0 || parries === 0); index += 1) {
      const reply = at(board.moves, index);
      board.make(reply, 0);
      if (!this.visit() || !this.canCapture(end)) {
        parries += 1;
        sum += more > 0 ? this.bestChase(more - 1, end, chaser) : 0;
      }
      board.unmake(reply);
    }
    return parries === 0 ? 1 : (LATER * sum) / parries;
  }

  /** The best chance of any quiet move, or of any by the piece on the square `chaser`. */
  private bestChase(more: number, start: number, chaser?: number): number {
    const { moves, catches } = this.board;
    const end = this.board.generate(start, 'all');
    let best = 0;
    for (let index = start; index < end && best < 1; index += 1) {
      const move = at(moves, index);
      if (at(catches, index) === 0 && (chaser === undefined || (move & 255) === chaser)) {
        best = Math.max(best, this.chase(move, more, end));
      }
    }
    return best;
  }

  /** Whether this move gives no warning, and any piece could fork on the next. */
  private preparesFork(move: number): boolean {
    const { board } = this;
    board.make(move, 0);
    board.make(0, 0);
    const isTrap = !this.canCapture(0) && this.bestChase(0, 0) === 1;
    board.unmake(0);
    board.unmake(move);
    return isTrap;
  }

  /** A hunter walks to a fork. On the way it is never in danger, and never scares the prey. */
  private groundForHunt(leap: number): Ground {
    if (!this.visit()) {
      return 'barred';
    }
    this.board.make(leap, 0);
    let ground: Ground = this.canCapture(0) ? 'barred' : 'open';
    if (ground === 'open' && this.threatens(0)) {
      ground = this.chanceAfter(leap, 0, 0) === 1 ? 'goal' : 'barred';
    }
    this.board.unmake(leap);
    return ground;
  }

  private groundForOffer(leap: number): Ground {
    if (!this.visit()) {
      return 'barred';
    }
    this.board.make(leap, 0);
    const ground = this.winsPiece(0) ? 'goal' : 'open';
    this.board.unmake(leap);
    return ground;
  }
}
