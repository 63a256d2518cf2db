import type { Player } from '@parlour/core';
import { LENGTHS, seatOf, type Length, type RithmomachiaConfig } from '../rules/config.ts';
import type { Rules } from '../rules/pieces.ts';
import type { RithmomachiaView } from '../rules/state.ts';

export interface LevelBeaten {
  rules: Rules;
  level: number;
  length: Length;
}

/** A victory by value counts as a full game from its default threshold up. */
const LEAST_GOODS = 100;

/** The longest of the usual lengths that these thresholds come up to. */
function lengthReached(config: RithmomachiaConfig): Length | undefined {
  const { rules, points, common, bodies, goods } = config;
  return (['full', 'ten-minutes'] as const).find((length) => {
    if (rules === 'modern') {
      return points === 0 || points >= LENGTHS[length].points;
    }
    return common === 'body' ? bodies >= LENGTHS[length].bodies : !common || goods >= LEAST_GOODS;
  });
}

/** The level that a person has beaten in this game, if it began as usual and was long enough to count. */
export function levelBeaten(
  { config, ending }: RithmomachiaView,
  players: readonly Pick<Player, 'computer'>[],
): LevelBeaten | null {
  if (!ending?.winner || config.position) {
    return null;
  }
  const seat = seatOf(config, ending.winner);
  const level = players[1 - seat]?.computer;
  const length = lengthReached(config);
  return level && length && !players[seat]?.computer
    ? { rules: config.rules, level, length }
    : null;
}
