import { isRace } from '@parlour/core/host';
import type { HostedGame } from '../room/record.ts';

/** A game's own agent plays its race, where every racer has seat 0 of a copy. */
export function withRacingAgent(hosted: HostedGame): HostedGame {
  const { game, agent } = hosted;
  if (!agent || !isRace(game)) {
    return hosted;
  }
  return {
    game,
    agent: {
      ...agent,
      choose: (request, ...rest) =>
        agent.choose({ ...request, actor: request.actor === 'dealer' ? 'dealer' : 0 }, ...rest),
    },
  };
}
