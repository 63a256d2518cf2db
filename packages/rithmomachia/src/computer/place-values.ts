import { FILES } from '../rules/cells.ts';
import { catchesAlone, classicalTables } from './classical-tables.ts';
import {
  at,
  DIRECTIONS,
  EMPTY,
  lowestBit,
  PYRAMID,
  ROW,
  WALL,
  type CompactBoard,
} from './compact-board.ts';

/** What it is worth to stand this many moves from a capture. A lone threat is merely dodged. */
const NEARNESS = [48, 48, 48, 42, 34, 28, 22, 16, 12, 8, 6, 4, 2];
/** Each piece in the way leaves this share of that. */
const SCREENED = 0.5;
/** By its number of moves, how much easier a piece is to catch. */
const EASE = [2, 1.4, 1.1, 0.9, 0.8];
/** A post for an ambush, whose partner is at hand, counts for this share of one that needs none. */
const AMBUSH = 0.6;
/** Prey beyond the nearest counts for this share, which favours forks. */
const FURTHER_PREY = 0.6;
/** Each move forward brings the army into contact, up to this many files from home. */
const MARCH = 4;
const FURTHEST_MARCH = 10;
/** A piece with fewer prey than this marches less keenly, so that the hunters arrive first. */
const AMPLE_PREY = 6;

function numbersOf({ layers }: CompactBoard, id: number): number[] {
  const { values, totals, layerValues } = classicalTables();
  const side = id >> 5;
  if ((id & 31) !== PYRAMID) {
    return [at(values, id)];
  }
  const own = [...layerValues.subarray(side * 8, side * 8 + 6)];
  const left = own.filter((_, layer) => at(layers, side) & (1 << layer));
  return [at(totals, side * 64 + at(layers, side)), ...left];
}

function idsOf({ alive }: CompactBoard, side: number): number[] {
  const ids = [];
  for (let left = at(alive, side); left; left &= left - 1) {
    ids.push(side * 32 + lowestBit(left));
  }
  return ids;
}

function escapesOf({ squares, places }: CompactBoard, id: number): number {
  const paces = [1, 2, 3].slice(0, at(classicalTables().paces, id));
  return DIRECTIONS.subarray(0, 4).filter((step) =>
    paces.every((pace) => squares[at(places, id) + pace * step] === EMPTY),
  ).length;
}

function movesBetween(a: number, b: number, pace: number): number {
  const files = Math.abs((a % ROW) - (b % ROW));
  const ranks = Math.abs(Math.floor(a / ROW) - Math.floor(b / ROW));
  return files % pace || ranks % pace ? Infinity : (files + ranks) / pace;
}

/** How promising an ambush on that prey is, by how near the piece's best partner stands to it. */
function supportOf(board: CompactBoard, id: number, prey: number): number {
  const { paces, values } = classicalTables();
  const [own, [b]] = [numbersOf(board, id), numbersOf(board, prey)];
  let nearness = 0;
  for (const friend of idsOf(board, id >> 5)) {
    const h = at(values, friend);
    if (friend !== id && own.some((a) => a + h === b || Math.abs(a - h) === b)) {
      const moves = movesBetween(
        at(board.places, friend),
        at(board.places, prey),
        at(paces, friend),
      );
      nearness = Math.max(nearness, NEARNESS[moves] ?? 0);
    }
  }
  return (AMBUSH * nearness) / Math.max(...NEARNESS);
}

/** The squares from which one piece would catch another, each with how promising it is. */
function postsAgainst(board: CompactBoard, id: number, prey: number): [number, number][] {
  const { paces, ranges } = classicalTables();
  const posts: [number, number][] = [];
  const [own, theirs] = [numbersOf(board, id), numbersOf(board, prey)];
  const support = supportOf(board, id, prey);
  if (at(ranges, id * 64 + prey) === 0 && support === 0) {
    return posts;
  }
  const ease = EASE[escapesOf(board, prey)] ?? 1;
  for (const step of DIRECTIONS.subarray(0, 4)) {
    let square = at(board.places, prey) + step;
    for (let distance = 1, open = 1; open > 0.2; distance += 1, square += step) {
      const held = at(board.squares, square);
      if (held === WALL) {
        break;
      }
      open *= held === EMPTY || held === id ? 1 : SCREENED;
      if (own.some((a) => theirs.some((b) => catchesAlone(a, at(paces, id), distance, b)))) {
        posts.push([square, open * ease]);
      } else if (support > 0 && distance === at(paces, id)) {
        posts.push([square, open * ease * support]);
      }
    }
  }
  return posts;
}

/**
 * Classical pieces are slow, and a capture often lies beyond any search. So each piece gets a map,
 * at `id * 256 + square`, that draws it towards the enemies it could catch where they now stand.
 * Only the side to move gets them: a side that also fears the other's maps never attacks.
 */
export function placeValues(board: CompactBoard): Int32Array {
  const maps = new Int32Array(64 * 256);
  for (const id of idsOf(board, board.turn)) {
    const pace = at(classicalTables().paces, id);
    const isOnItsGrid = (square: number): boolean =>
      movesBetween(square, at(board.places, id), pace) < Infinity;
    const hunts = idsOf(board, (id >> 5) ^ 1)
      .map((prey) => postsAgainst(board, id, prey).filter(([post]) => isOnItsGrid(post)))
      .filter((posts) => posts.length > 0);
    const keenness = (MARCH * Math.min(hunts.length / AMPLE_PREY, 1)) / pace;
    board.squares.forEach((held, square) => {
      let best = 0;
      let all = 0;
      for (const posts of held !== WALL && isOnItsGrid(square) ? hunts : []) {
        let worth = 0;
        for (const [post, open] of posts) {
          worth = Math.max(worth, open * (NEARNESS[movesBetween(square, post, pace)] ?? 0));
        }
        best = Math.max(best, worth);
        all += worth;
      }
      const file = (square - 1) % ROW;
      const march = keenness * Math.min(id < 32 ? FILES - 1 - file : file, FURTHEST_MARCH);
      maps[id * 256 + square] = march + best + FURTHER_PREY * (all - best);
    });
    // Measured from where the piece stands, so that a level position is worth nothing.
    const here = at(maps, id * 256 + at(board.places, id));
    maps
      .subarray(id * 256, id * 256 + 256)
      .forEach((worth, square, map) => (map[square] = worth - here));
  }
  return maps;
}
