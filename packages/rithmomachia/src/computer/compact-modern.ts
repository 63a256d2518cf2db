import { at, CompactBoard, DIRECTIONS, EMPTY, lowestBit, PYRAMID } from './compact-board.ts';
import { modernTables, UNAIDED } from './modern-tables.ts';

const POINT = 100;
const ADVANCED = 3;
/** Two neighbours in the enemy half that a third piece could make a harmony. */
const NEAR_HARMONY = 14;
const TEMPO = 10;

export class CompactModern extends CompactBoard {
  private readonly tables = modernTables();
  /** For each enemy, the pieces that reach it, and those that would if one friend stepped aside. */
  private readonly reachers = new Int32Array(32);
  private readonly screened = new Int32Array(32);
  /** For each piece, the enemies that it screens a friend from. */
  private readonly screens = new Int32Array(32);

  generate(start: number, which: 'all' | 'sensible' | 'captures'): number {
    const { squares, places, moves, gains, turn, reachers, screened, screens } = this;
    const { helpers, points, firstDirection, lastDirection } = this.tables;
    const alive = at(this.alive, turn);
    const wantsQuiet = which !== 'captures';
    let end = start;
    let reached = 0;
    for (let slot = 0; slot <= PYRAMID; slot += 1) {
      reachers[slot] = screened[slot] = screens[slot] = 0;
    }
    for (let left = alive; left; left &= left - 1) {
      const id = turn * 32 + lowestBit(left);
      const from = at(places, id);
      const slides = (id & 31) !== PYRAMID;
      for (let way = at(firstDirection, id); way <= at(lastDirection, id); way += 1) {
        const step = at(DIRECTIONS, way);
        let to = from + step;
        let held = at(squares, to);
        while (held === EMPTY) {
          if (wantsQuiet) {
            moves[end] = from | (to << 8);
            gains[end] = 0;
            end += 1;
          }
          if (!slides) {
            break;
          }
          to += step;
          held = at(squares, to);
        }
        if (held >> 5 === (turn ^ 1)) {
          if (at(helpers, id * 64 + held) & (alive | UNAIDED)) {
            moves[end] = from | (to << 8);
            gains[end] = at(points, held) * POINT - at(points, id);
            end += 1;
          }
          if (slides) {
            reachers[held & 31] = at(reachers, held & 31) | (1 << id);
            reached |= 1 << held;
          }
        } else if (held >= 0 && slides && wantsQuiet) {
          const behind = this.look(to, step);
          if (behind >> 5 === (turn ^ 1)) {
            screened[behind & 31] = at(screened, behind & 31) | (1 << id);
            screens[held & 31] = at(screens, held & 31) | (1 << behind);
            reached |= 1 << behind;
          }
        }
      }
    }
    return this.addAmbushes(start, end, reached, which);
  }

  survey(): void {
    // Sliding pieces are everywhere within a move, so the search needs no map.
  }

  verdict(): number {
    const { points } = this.config;
    if (points > 0 && at(this.score, this.turn ^ 1) >= points) {
      return -1;
    }
    return this.hasHarmony(this.turn) ? 1 : at(this.alive, this.turn) === 0 ? -1 : 0;
  }

  isThreatened(): boolean {
    return this.hasHarmony(this.turn ^ 1);
  }

  evaluate(): number {
    return this.worthOf(this.turn) - this.worthOf(this.turn ^ 1) + TEMPO;
  }

  protected play(move: number): void {
    const { squares } = this;
    const { points } = this.tables;
    const to = (move >> 8) & 255;
    if (to !== 0) {
      if (at(squares, to) !== EMPTY) {
        this.capture(at(squares, to), at(points, at(squares, to)));
      }
      this.shift(move & 255, to);
    }
    if (move >> 16 !== 0) {
      this.capture(at(squares, move >> 16), at(points, at(squares, move >> 16)));
    }
  }

  private hasPair(target: number, pieces: number): boolean {
    const row = target * 64 + this.turn * 32;
    for (let left = pieces; left & (left - 1); left &= left - 1) {
      if (at(this.tables.partners, row + lowestBit(left)) & pieces) {
        return true;
      }
    }
    return false;
  }

  /** Whether that enemy can be ambushed once a piece has gone from one square to another. */
  private isExposed(target: number, from: number, to: number): boolean {
    const { squares, places } = this;
    const seen = at(this.reachers, target & 31) | at(this.screened, target & 31);
    let pieces = 0;
    for (let way = 0; way < 8; way += 1) {
      const step = at(DIRECTIONS, way);
      let square = at(places, target) + step;
      while (square !== to && (square === from || at(squares, square) === EMPTY)) {
        square += step;
      }
      if (square !== to && at(squares, square) >> 5 === this.turn) {
        pieces |= 1 << at(squares, square);
      }
    }
    return this.hasPair(target, pieces & seen);
  }

  private addAmbushes(start: number, plain: number, reached: number, which: string): number {
    const { squares, places, moves, gains, reachers } = this;
    const enemy = (this.turn ^ 1) * 32;
    let exposed = 0;
    let standing = 0;
    let end = plain;
    for (let left = reached; left; left &= left - 1) {
      const slot = lowestBit(left);
      if (this.hasPair(enemy + slot, at(reachers, slot) | at(this.screened, slot))) {
        exposed |= 1 << slot;
        standing |= this.hasPair(enemy + slot, at(reachers, slot)) ? 1 << slot : 0;
      }
    }
    for (let index = start; exposed && index < plain; index += 1) {
      const [move, gain] = [at(moves, index), at(gains, index)];
      const [from, to] = [move & 255, move >> 8];
      const worthTrying = standing | (exposed & at(this.screens, at(squares, from) & 31));
      for (let left = worthTrying; left; left &= left - 1) {
        const target = enemy + lowestBit(left);
        if (at(places, target) !== to && this.isExposed(target, from, to)) {
          // Declining an ambush is legal but hardly ever wise, so a search replaces the plain move.
          const replaces = which !== 'all' && at(moves, index) === move;
          const slot = replaces ? index : end;
          end += replaces ? 0 : 1;
          moves[slot] = move | (at(places, target) << 16);
          gains[slot] = gain + at(this.tables.points, target) * POINT;
        }
      }
    }
    // Some harmless move nearly always exists, so a capture search ambushes without moving.
    for (let left = which === 'captures' ? standing : 0; left; left &= left - 1) {
      moves[end] = at(places, enemy + lowestBit(left)) << 16;
      gains[end] = at(this.tables.points, enemy + lowestBit(left)) * POINT;
      end += 1;
    }
    return end;
  }

  private hasHarmony(side: number): boolean {
    const { squares } = this;
    const advanced = at(this.advanced, side);
    const allButOne = advanced & (advanced - 1);
    for (let left = allButOne & (allButOne - 1) ? advanced : 0; left; left &= left - 1) {
      const id = side * 32 + lowestBit(left);
      const square = at(this.places, id);
      for (let way = 0; way < 8; way += 2) {
        const one = at(squares, square + at(DIRECTIONS, way));
        const other = at(squares, square - at(DIRECTIONS, way));
        if (
          one >> 5 === side &&
          other >> 5 === side &&
          advanced & (1 << one) &&
          advanced & (1 << other) & at(this.tables.ends, id * 64 + one)
        ) {
          return true;
        }
      }
    }
    return false;
  }

  private worthOf(side: number): number {
    const { squares } = this;
    const score = at(this.score, side);
    const advanced = at(this.advanced, side);
    // Points count for more as the goal nears, so the side that leads likes to trade.
    let worth = score * POINT + (this.config.points && (20 * score * score) / this.config.points);
    for (let left = advanced; left; left &= left - 1) {
      const id = side * 32 + lowestBit(left);
      const square = at(this.places, id);
      worth += ADVANCED;
      for (let way = advanced & (advanced - 1) ? 0 : 8; way < 8; way += 1) {
        const end = at(squares, square + at(DIRECTIONS, way));
        const gap = square - at(DIRECTIONS, way);
        if (
          end >> 5 === side &&
          advanced & (1 << end) &&
          at(squares, gap) === EMPTY &&
          at(this.invader, gap) === side &&
          at(this.tables.ends, id * 64 + end) & at(this.alive, side)
        ) {
          worth += NEAR_HARMONY;
        }
      }
    }
    return worth | 0;
  }
}
