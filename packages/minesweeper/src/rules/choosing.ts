import type { BoardSize, Sides } from './board.ts';
import { mostMines, PRESETS, type MinesweeperConfig } from './config.ts';
import type { MinesweeperView } from './view.ts';

export type Preset = keyof typeof PRESETS;

export const densityOf = ({ width, height, mines }: BoardSize): number => mines / (width * height);

/** A board of these sides, as near that density as it can be dealt. */
export function atDensity({ width, height }: Sides, density: number): BoardSize {
  const wanted = Math.round(width * height * density);
  return { width, height, mines: Math.min(Math.max(wanted, 1), mostMines(width, height)) };
}

const isSameSize = (a: BoardSize, b: BoardSize): boolean =>
  a.width === b.width && a.height === b.height && a.mines === b.mines;

/** The name of the preset of this size, if there is one. */
export const presetOf = (size: BoardSize): Preset | undefined =>
  (Object.keys(PRESETS) as Preset[]).find((name) => isSameSize(PRESETS[name], size));

/** Whether two configs lead to the same kind of game, however the player came by them. */
export const isSameGame = (a: MinesweeperConfig, b: MinesweeperConfig): boolean =>
  isSameSize(a, b) &&
  a.noGuess === b.noGuess &&
  a.start === b.start &&
  a.timeToBeat === b.timeToBeat &&
  String(a.layout) === String(b.layout);

/** A board like this one, to be dealt. A given one may have more mines than a deal allows. */
export function dealtLike(
  { width, height, mines }: BoardSize,
  noGuess: boolean,
): MinesweeperConfig {
  return { width, height, mines: Math.min(mines, mostMines(width, height)), noGuess };
}

/** A finished game's mines, to be played again. */
export function retryOf(view: MinesweeperView): MinesweeperConfig {
  const { width, height, mines, noGuess, layout, start, timeToBeat } = view;
  const board = { width, height, mines, noGuess, layout: layout ?? [] };
  return {
    ...board,
    start: start ?? undefined,
    origin: 'retried',
    ...(timeToBeat && { timeToBeat }),
  };
}
