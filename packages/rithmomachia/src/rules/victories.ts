import type { Score } from '@parlour/core';
import { cellOf, isInEnemyHalf, opponentOf, type Side } from './cells.ts';
import type { ProperVictory, RithmomachiaConfig } from './config.ts';
import { piecesOf, totalOf } from './pieces.ts';
import { progressionOf, type Progression } from './progressions.ts';
import type { Harmony, RithmomachiaView } from './state.ts';

const rising = (a: number, b: number): number => a - b;

/** The greatest total of a selection within both limits. */
function bestSelection(numbers: number[], mostPieces: number, mostDigits: number): number {
  // Among numbers of one length the largest are always best, so only their counts need trying.
  function best(length: number, pieces: number, digits: number): number {
    if (length === 0) {
      return 0;
    }
    const group = numbers.filter((number) => String(number).length === length).sort(rising);
    let most = 0;
    for (let taken = 0, total = 0; taken <= pieces && taken * length <= digits; taken += 1) {
      most = Math.max(most, total + best(length - 1, pieces - taken, digits - taken * length));
      const next = group.pop();
      if (next === undefined) {
        break;
      }
      total += next;
    }
    return most;
  }
  return best(3, mostPieces, mostDigits);
}

export interface Progress {
  has: number;
  /** `null` if that victory is off. */
  needs: number | null;
}

/** How far some prisoners and a captured value go towards the common victory. */
export function commonProgress(
  { common, bodies, goods, digits, honour }: RithmomachiaConfig,
  prisoners: number[],
  value: number,
): Progress {
  if (common === 'body' || common === null) {
    return { has: prisoners.length, needs: common && bodies };
  }
  const mostPieces = common === 'lawsuit' ? Infinity : honour;
  const mostDigits = common === 'honour' ? Infinity : digits;
  const has = common === 'goods' ? value : bestSelection(prisoners, mostPieces, mostDigits);
  return { has, needs: goods };
}

/** How far a side is towards winning on points, or by the common victory. */
export function progressOf({ config, prisoners, score }: RithmomachiaView, side: Side): Progress {
  return config.rules === 'modern'
    ? { has: score[side], needs: config.points || null }
    : commonProgress(config, prisoners[side].map(totalOf), score[side]);
}

/** Progress towards the victory that counts, if one does. Any win is full marks, and nothing else is. */
export function scoreOf(view: RithmomachiaView, side: Side): Score {
  const { has, needs } = progressOf(view, side);
  const outOf = needs ?? 1;
  return { points: view.ending?.winner === side ? outOf : Math.min(has, outOf - 1), outOf };
}

/** Every progression among some rising numbers. */
function progressionsIn(numbers: number[]): { kind: Progression; three: number[] }[] {
  return numbers.flatMap((x, first) =>
    numbers.slice(first + 1).flatMap((middle, second, later) =>
      later.slice(second + 1).flatMap((y) => {
        const kind = progressionOf(x, middle, y);
        return kind ? [{ kind, three: [x, middle, y] }] : [];
      }),
    ),
  );
}

/** The numbers that make a proper victory, from those in the enemy half and the prisoners'. */
export function properNumbers(
  victory: ProperVictory,
  advanced: number[],
  prisoners: number[],
): Pick<Harmony, 'kinds' | 'numbers'> | null {
  const pool = [...new Set(victory === 'small' ? advanced : [...advanced, ...prisoners])];
  const found = progressionsIn(pool.sort(rising));
  if (victory === 'small') {
    return found[0] ? { kinds: [found[0].kind], numbers: found[0].three } : null;
  }
  // Two progressions within four numbers share two of them.
  for (const [at, one] of found.entries()) {
    for (const other of found.slice(at + 1)) {
      const numbers = [...new Set([...one.three, ...other.three])].sort(rising);
      if (numbers.length === 4 && numbers.filter((each) => advanced.includes(each)).length >= 2) {
        const kinds = [...new Set(progressionsIn(numbers).map(({ kind }) => kind))].sort();
        if (kinds.length >= (victory === 'big' ? 2 : 3)) {
          return { kinds, numbers };
        }
      }
    }
  }
  return null;
}

export function properVictory(view: RithmomachiaView, side: Side): Harmony | null {
  const { config, board, prisoners } = view;
  const enemies = piecesOf(board, opponentOf(side));
  if (!config.proper || enemies.some(({ piece }) => piece.shape === 'pyramid')) {
    return null;
  }
  const advanced = piecesOf(board, side).filter(({ place }) => isInEnemyHalf(side, place));
  const own = advanced.map(({ piece }) => totalOf(piece));
  const found = properNumbers(config.proper, own, prisoners[side].map(totalOf));
  const cells = found?.numbers.flatMap((number) => {
    const holder = advanced[own.indexOf(number)];
    return holder ? [cellOf(holder.place)] : [];
  });
  return found && cells ? { side, ...found, cells } : null;
}
