import type { Player } from '@parlour/core';

/** As much of a line-up as a game seats, in order. Computers of a level that it lacks sit out. */
export function seatedOf<Waiting extends Pick<Player, 'computer'>>(
  lineUp: Waiting[],
  game: { seats: { max: number }; computerLevels: number },
): Waiting[] {
  return lineUp
    .filter(({ computer }) => (computer ?? 0) <= game.computerLevels)
    .slice(0, game.seats.max);
}
