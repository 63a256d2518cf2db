import { deal } from '@parlour/core';
import {
  CELLS,
  cellOf,
  fileOf,
  isInEnemyHalf,
  opponentOf,
  stepFrom,
  type Side,
} from '../rules/cells.ts';
import { EVERY_WAY, goesThatWay } from '../rules/modern.ts';
import { armyOf, totalOf, type Board, type Piece, type Placement } from '../rules/pieces.ts';
import { progressionOf } from '../rules/progressions.ts';
import { reckonAlone, reckonAmbush, reckonBySum } from '../rules/relations.ts';
import type { PuzzleGoal } from './proof.ts';

// Every draw from `random` here decides the puzzles of all days, past and future.

/** Files E to L: half of each side's ground, and a square that fits a phone. */
export const PUZZLE_AREA = 'E1:L8';
export const isInArea = (place: number): boolean => fileOf(place) >= 4 && fileOf(place) < 12;

const PLACES = CELLS.map((_, place) => place).filter(isInArea);
const ARMY_SIZE = 7;

/** A position being composed. What does not fit is left out, since the proof has the last word. */
class Sketch {
  private readonly board: Board = CELLS.map(() => null);
  /** Cells that stay empty, so that the lines drawn so far stay open. */
  private readonly kept = new Set<number>();
  /** Helpers, which may stand anywhere and so are placed last. */
  private readonly wanted: Piece[] = [];
  /** The pieces not yet placed, in random order. Pyramids stay out, to keep the sums plain. */
  readonly spare: Record<Side, Piece[]>;

  constructor(private readonly random: () => number) {
    const shuffled = (side: Side): Piece[] => deal(armyOf('modern', side).slice(0, -1), random);
    this.spare = { white: shuffled('white'), black: shuffled('black') };
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.random() * items.length)];
  }

  keep(place: number): void {
    this.kept.add(place);
  }

  put(piece: Piece | undefined, place = this.pick(PLACES.filter(this.isFree))): number {
    if (piece && place !== undefined) {
      this.board[place] = piece;
      this.spare[piece.side] = this.spare[piece.side].filter((other) => other !== piece);
    }
    return place ?? -1;
  }

  /** Puts a piece where it reaches all of those cells, and says whether there was such a place. */
  aim(piece: Piece, ...targets: number[]): boolean {
    const paths = targets.map((target) => this.pathsTo(target, piece));
    const place = this.pick(PLACES.filter((each) => paths.every((path) => path.has(each))));
    if (place !== undefined) {
      this.put(piece, place);
      paths.forEach((path) => path.get(place)?.forEach((between) => this.keep(between)));
    }
    return place !== undefined;
  }

  /** Aims one enemy at those cells that can take each of `prey`, and that `avenger` can take. */
  attack(prey: [Piece, ...Piece[]], targets: number[], avenger?: Piece): void {
    for (const enemy of this.spare[opponentOf(prey[0].side)]) {
      const needs = prey.map((each) => this.needsOf(enemy, each));
      needs.push(avenger ? this.needsOf(avenger, enemy) : []);
      if (!needs.includes(null) && this.aim(enemy, ...targets)) {
        this.wanted.push(...needs.flatMap((helpers) => helpers ?? []));
        return;
      }
    }
  }

  /** Each free place from which a piece would reach the target, with the places in between. */
  private pathsTo(target: number, { shape }: Piece): Map<number, number[]> {
    const paths = new Map<number, number[]>();
    for (const step of EVERY_WAY.filter((way) => goesThatWay(shape, way))) {
      const between: number[] = [];
      let place = stepFrom(target, step);
      for (; isInArea(place) && !this.board[place]; place = stepFrom(place, step)) {
        if (this.isFree(place)) {
          paths.set(place, [...between]);
        }
        between.push(place);
      }
    }
    return paths;
  }

  /** The helper that one piece needs to take another, if any, or `null` where none will do. */
  private needsOf(attacker: Piece, prey: Piece): Piece[] | null {
    const [a, b] = [totalOf(attacker), totalOf(prey)];
    const helper = this.spare[attacker.side].find(
      (each) => each !== attacker && reckonBySum(a, totalOf(each), b),
    );
    return reckonAlone(a, b) ? [] : helper ? [helper] : null;
  }

  /** Places the helpers, and fills both armies up with bystanders. */
  finish(): Placement {
    const write = (side: Side): string => {
      this.spare[side]
        .filter((piece) => this.wanted.includes(piece))
        .forEach((piece) => this.put(piece));
      const count = this.board.filter((piece) => piece?.side === side).length;
      this.spare[side].slice(0, Math.max(ARMY_SIZE - count, 0)).forEach((piece) => this.put(piece));
      return this.board
        .flatMap((piece, place) =>
          piece?.side === side
            ? `${cellOf(place)}=${piece.shape.charAt(0).toUpperCase()}${totalOf(piece)}`
            : [],
        )
        .join(' ');
    };
    return { white: write('white'), black: write('black') };
  }

  private readonly isFree = (place: number): boolean => !this.board[place] && !this.kept.has(place);
}

/** An ambush that is ready, and several pieces to land on. */
function sketchCaptures(sketch: Sketch): void {
  const [ambushed, ...others] = sketch.spare.black as [Piece, ...Piece[]];
  const target = sketch.put(ambushed);
  const partners = sketch.spare.white.flatMap((a, at, all) =>
    all
      .slice(at + 1)
      .flatMap((h) => (reckonAmbush(totalOf(a), totalOf(h), totalOf(ambushed)) ? [[a, h]] : [])),
  );
  sketch.pick(partners)?.forEach((partner) => sketch.aim(partner, target));
  others.slice(0, 3).forEach((prey) => sketch.attack([prey], [sketch.put(prey)]));
}

type Three<Item> = [Item, Item, Item];

const isProgression = ([x, middle, y]: Three<Piece>): boolean =>
  progressionOf(totalOf(x), totalOf(middle), totalOf(y)) !== null;

/** Three cells in a row in the enemy's half, and three pieces that would be a harmony on them. */
function pickHarmony(sketch: Sketch, side: Side): { row: Three<number>; three: Three<Piece> } {
  const rows = PLACES.flatMap((middle) =>
    EVERY_WAY.map(([files, ranks]): Three<number> => [
      stepFrom(middle, [-files, -ranks]),
      middle,
      stepFrom(middle, [files, ranks]),
    ]),
  ).filter((row) => row.every((place) => isInArea(place) && isInEnemyHalf(side, place)));
  const army = sketch.spare[side];
  for (const middle of army) {
    for (const x of army) {
      const y = army.find((other) => isProgression([x, middle, other]));
      if (y) {
        return { row: sketch.pick(rows) as Three<number>, three: [x, middle, y] };
      }
    }
  }
  throw new Error('Rithmomachia: a whole army always holds a progression.');
}

/** Two thirds of a harmony, two pieces that could each complete one, and a guard. */
function sketchChance(sketch: Sketch): void {
  const { row, three } = pickHarmony(sketch, 'white');
  const gap = sketch.pick([0, 1, 2] as const) ?? 0;
  row.forEach((place, at) => (at === gap ? sketch.keep(place) : sketch.put(three[at], place)));
  const fillers = fillersOf(sketch, three, gap);
  fillers.forEach((filler) => sketch.aim(filler, row[gap]));
  sketch.attack([fillers[0] ?? three[gap]], [row[gap]]);
}

/** Up to two spare pieces that make a progression in the place of one of the three. */
const fillersOf = (sketch: Sketch, three: Three<Piece>, gap: number): Piece[] =>
  sketch.spare[three[0].side]
    .filter((spare) =>
      isProgression(three.map((piece, at) => (at === gap ? spare : piece)) as Three<Piece>),
    )
    .slice(0, 2);

/** A harmony, an enemy that can take either of two of its pieces, and a reserve for one of them. */
function sketchDanger(sketch: Sketch): void {
  const { row, three } = pickHarmony(sketch, 'black');
  row.forEach((place, at) => sketch.put(three[at], place));
  const gaps = [0, 1, 2] as const;
  const gap = sketch.pick(gaps.filter((at) => fillersOf(sketch, three, at).length > 0)) ?? 0;
  const other = sketch.pick(gaps.filter((at) => at !== gap)) ?? 1;
  const [reserve] = fillersOf(sketch, three, gap);
  if (reserve && sketch.aim(reserve, row[gap])) {
    sketch.attack([three[gap], three[other]], [row[gap], row[other]], reserve);
  }
}

const SKETCHES: Record<PuzzleGoal, (sketch: Sketch) => void> = {
  'take-most': sketchCaptures,
  'make-harmony': sketchChance,
  'stop-harmony': sketchDanger,
};

/** A position that may well be a puzzle with that goal. */
export function sketchPosition(goal: PuzzleGoal, random: () => number): Placement {
  const sketch = new Sketch(random);
  SKETCHES[goal](sketch);
  return sketch.finish();
}
