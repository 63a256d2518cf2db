import { neighbourhoods, type Position } from './position.ts';

/** Steps of listing and searching together. Past this the look-ahead decides. */
const MOST_WORK = 3_000_000;
const MINED = 9;

class OutOfWork extends Error {}

/** For each of `cells`, and each layout that fits: the number that it would show, or `MINED`. */
function listLayouts(
  position: Position,
  chances: Float64Array,
  cells: number[],
  spend: (work: number) => void,
): number[][] {
  const around = neighbourhoods(position);
  const near = new Int8Array(chances.length);
  const undecided = new Int8Array(chances.length);
  const mined = new Uint8Array(chances.length);
  const count = (counts: Int8Array, cell: number, by: number): void =>
    around[cell]?.forEach((other) => ((counts[other] as number) += by));
  const certain = [...chances.keys()].filter((cell) => chances[cell] === 1);
  certain.forEach((cell) => count(near, cell, 1));
  cells.forEach((cell) => count(undecided, cell, 1));
  const fits = (clue: number): boolean => {
    const lack = (position.cells[clue] ?? NaN) - (near[clue] as number);
    return !(lack < 0 || lack > (undecided[clue] as number));
  };

  const shown = cells.map((): number[] => []);
  function lay(place: number, left: number): void {
    spend(10);
    const cell = cells[place];
    if (left < 0 || left > cells.length - place) {
      return;
    }
    if (cell === undefined) {
      cells.forEach((each, at) => shown[at]?.push(mined[each] ? MINED : (near[each] as number)));
      return;
    }
    count(undecided, cell, -1);
    for (const mine of [0, 1]) {
      mined[cell] = mine;
      count(near, cell, mine);
      if (around[cell]?.every(fits)) {
        lay(place + 1, left - mine);
      }
      count(near, cell, -mine);
    }
    count(undecided, cell, 1);
  }
  lay(0, position.mines - certain.length);
  return shown;
}

interface Try {
  place: number;
  survivors: number;
}

/** The guess that wins the most layouts with perfect play, or `null` if finding it takes too long. */
export function searchEndgame(position: Position, chances: Float64Array): number | null {
  const cells = [...chances.keys()].filter((cell) => chances[cell] && chances[cell] !== 1);
  let work = MOST_WORK;
  function spend(more: number): void {
    if ((work -= more) < 0) {
      throw new OutOfWork();
    }
  }
  let shown: number[][] = [];
  const known = new Map<string, number>();

  /** The cells that can show more than one number, safest first. Any other tells nothing. */
  function triesFor(layouts: number[], places: number[]): Try[] {
    spend(layouts.length * places.length);
    const tries: Try[] = [];
    for (const place of places) {
      const values = shown[place] as number[];
      let [seen, survivors] = [0, 0];
      for (const layout of layouts) {
        if (values[layout] !== MINED) {
          seen |= 1 << (values[layout] as number);
          survivors += 1;
        }
      }
      if (seen & (seen - 1)) {
        tries.push({ place, survivors });
      }
    }
    return tries.sort((a, b) => b.survivors - a.survivors);
  }

  function best(layouts: number[], places: number[]): { wins: number; place?: number } {
    const tries = triesFor(layouts, places);
    const telling = tries.map(({ place }) => place);
    let found: { wins: number; place?: number } = { wins: 1 };
    for (const { place, survivors } of tries) {
      if (survivors <= found.wins) {
        break;
      }
      const groups: number[][] = [];
      layouts.forEach((layout) => (groups[shown[place]?.[layout] as number] ??= []).push(layout));
      let wins = survivors;
      for (const group of groups.slice(0, MINED)) {
        if (group && wins > found.wins) {
          wins -= group.length - winsOf(group, telling);
        }
      }
      found = wins > found.wins ? { wins, place } : found;
      // A safe cell costs nothing, so no other first move does better.
      if (survivors === layouts.length) {
        break;
      }
    }
    return found;
  }

  function winsOf(layouts: number[], places: number[]): number {
    if (layouts.length === 1) {
      return 1;
    }
    const key = String.fromCharCode(...layouts);
    const wins = known.get(key) ?? best(layouts, places).wins;
    known.set(key, wins);
    return wins;
  }

  try {
    shown = listLayouts(position, chances, cells, spend);
    const { place } = best([...(shown[0] ?? []).keys()], [...cells.keys()]);
    const safest = cells.reduce((a, b) =>
      (chances[b] as number) < (chances[a] as number) ? b : a,
    );
    return place === undefined ? safest : (cells[place] as number);
  } catch (error) {
    if (error instanceof OutOfWork) {
      return null;
    }
    throw error;
  }
}
