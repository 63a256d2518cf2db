import type { Actor, Game } from './game.ts';
import type { Player } from './session.ts';

export interface AgentRequest<Seen> {
  actor: Actor;
  /** The game's `seen` for that seat, else its view. The dealer gets a spectator's. */
  seen: Seen;
  level: number;
  /** Fresh for each request, and unrelated to the match's seed. */
  seed: string;
}

/** Moves for computer players and the dealer. One that searches hands the request to a worker. */
export interface Agent<Move, Seen = unknown> {
  /** Levels run from 1 to this. */
  levels: number;
  /** How long the host waits before asking, so that people can follow the play. */
  pauseMs?: number;
  /** `unwanted` resolves once the host has no use for an answer, so that a search can stop. */
  choose(request: AgentRequest<Seen>, unwanted?: Promise<void>): Move | Promise<Move>;
}

/** What to ask the agent, or `null` if the match waits only for people. */
export function agentRequest<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  state: State,
  players: readonly Player[],
): Omit<AgentRequest<unknown>, 'seed'> | null {
  for (const actor of game.waitingFor(state)) {
    const seat = actor === 'dealer' ? null : actor;
    const level = seat === null ? 1 : players[seat]?.computer;
    if (level) {
      return { actor, level, seen: game.seen ? game.seen(state, seat) : game.view(state, seat) };
    }
  }
  return null;
}
