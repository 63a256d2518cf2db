import type { Actor, Game } from './game.ts';
import type { Signal } from './platform.ts';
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
  /** Once the host has no use for an answer, `signal` aborts and `unwanted` resolves. */
  choose(
    request: AgentRequest<Seen>,
    unwanted?: Promise<void>,
    signal?: Signal,
  ): Move | Promise<Move>;
}

/** The level at which an agent plays for that actor, or `null` for a person. */
export const levelOf = (
  actor: Actor,
  players: readonly Pick<Player, 'computer'>[],
): number | null => (actor === 'dealer' ? 1 : (players[actor]?.computer ?? null));

export function seenBy<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  state: State,
  actor: Actor,
): unknown {
  const seat = actor === 'dealer' ? null : actor;
  return game.seen ? game.seen(state, seat) : game.view(state, seat);
}

/**
 * What to ask the first awaited computer, or `null` if the match waits only for people.
 * @deprecated Use `AgentScheduler`, which asks every awaited computer.
 */
export function agentRequest<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  state: State,
  players: readonly Player[],
): Omit<AgentRequest<unknown>, 'seed'> | null {
  for (const actor of game.waitingFor(state)) {
    const level = levelOf(actor, players);
    if (level) {
      return { actor, level, seen: seenBy(game, state, actor) };
    }
  }
  return null;
}
