import { ok, seededRandom, type Result } from '@parlour/core';
import { generateNoGuess } from '../solver/no-guess.ts';
import { layMines } from './board.ts';
import type { MinesweeperConfig } from './config.ts';

/**
 * One layout and a marked start for a seed, since mines that are laid at the first reveal would
 * depend on where it fell. Records are checked against this, so it can never change.
 */
export function configForSeed(config: MinesweeperConfig, seed: string): Result<MinesweeperConfig> {
  if (config.layout) {
    return ok(config);
  }
  const random = seededRandom(`${seed} layout`);
  const start = Math.floor(random() * config.width * config.height);
  const layout = config.noGuess
    ? generateNoGuess({ ...config, start, seed })
    : ok(layMines(config, start, random));
  return layout.ok ? ok({ ...config, layout: layout.value, start }) : layout;
}
