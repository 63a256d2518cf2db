import { levelOf, seenBy, type Agent } from './agent.ts';
import type { Actor, Game } from './game.ts';
import type { Match } from './match.ts';
import type { Clock, Entropy, Signal } from './platform.ts';
import { refuse, type Result } from './result.ts';
import type { Player } from './session.ts';

// Browsers and Node both have it, and this package takes the types of neither.
declare const AbortController: new () => { signal: Signal; abort(): void };

/** How many moves each actor has made. Only changes matter, so counting may begin at any time. */
export type MoveCounts = Partial<Record<Actor, number>>;

export const countMove = (counts: MoveCounts, by: Actor): MoveCounts => ({
  ...counts,
  [by]: (counts[by] ?? 0) + 1,
});

/** A match in which computers may move: not paused, and not stopped by a fault. */
export interface RunningMatch {
  game: Game<unknown, unknown, unknown, unknown>;
  agent: Agent<unknown>;
  match: Match;
  players: readonly Pick<Player, 'computer'>[];
  moveCounts: MoveCounts;
}

export interface AgentAnswer {
  /** What the agent threw, if it gave no move. */
  failure: { error: unknown } | null;
  /**
   * Plays the answer in the match as it now stands. Gives `null` if it came too late, which is
   * nobody's fault, and refuses with `agent-failed` if the agent threw or broke the rules.
   */
  playIn<T>(
    running: RunningMatch | null,
    play: (move: unknown, by: Actor) => Result<T>,
  ): Result<T> | null;
}

interface AgentHost {
  after: Clock['after'];
  entropy: Entropy;
  /** The actor is asked again once this has settled, if the match still waits for it. */
  onAnswer(answer: AgentAnswer): unknown;
}

interface PendingRequest {
  turn: string;
  /** The match that the agent was shown. `null` during its pause. */
  shown: RunningMatch | null;
  cancel(): void;
}

/** Names each awaited computer's turn. Only the actor's own move begins another. */
function turnsIn({ game, match, players, moveCounts }: RunningMatch): Map<Actor, string> {
  const computers = game.waitingFor(match.state).filter((actor) => levelOf(actor, players));
  return new Map(
    computers.map((actor) => [
      actor,
      `${match.seed} ${levelOf(actor, players)} ${moveCounts[actor] ?? 0}`,
    ]),
  );
}

/** A revision is either a move or a timer. */
const timersFired = ({ match, moveCounts }: RunningMatch): number =>
  Object.values(moveCounts).reduce<number>((rest, moves = 0) => rest - moves, match.revision);

/** Whether a search that began in `shown` answers a question that the match no longer asks. */
function isOutdated(actor: Actor, shown: RunningMatch, now: RunningMatch): boolean {
  const { game, match } = shown;
  const seenIn = ({ state }: Match): string => JSON.stringify(seenBy(game, state, actor));
  // Where seats take turns, a move out of turn, such as an offer, is meant for whoever is thinking.
  const wasInterrupted =
    now.match.revision !== match.revision &&
    game.waitingFor(match.state).length === 1 &&
    seenIn(now.match) !== seenIn(match);
  return wasInterrupted || timersFired(now) !== timersFired(shown);
}

/**
 * Keeps one request for each awaited computer, for the host in the page and the one on a server.
 * Where seats move at once, a request outlasts the others' moves.
 */
export class AgentScheduler {
  private readonly requests = new Map<Actor, PendingRequest>();
  private running: RunningMatch | null = null;
  private leastPauseMs = 0;

  constructor(private readonly host: AgentHost) {}

  /** Call after every change. `null` cancels all requests. */
  update(running: RunningMatch | null, leastPauseMs = 0): void {
    this.running = running;
    this.leastPauseMs = leastPauseMs;
    const turns = running ? turnsIn(running) : new Map<Actor, string>();
    for (const [actor, { turn, shown, cancel }] of this.requests) {
      if (turns.get(actor) !== turn || (running && shown && isOutdated(actor, shown, running))) {
        this.requests.delete(actor);
        cancel();
      }
    }
    const pauseMs = Math.max(running?.agent.pauseMs ?? 0, leastPauseMs);
    for (const [actor, turn] of turns) {
      if (!this.requests.has(actor)) {
        const cancel = this.host.after(pauseMs, () => void this.ask(actor));
        this.requests.set(actor, { turn, shown: null, cancel });
      }
    }
  }

  private async ask(actor: Actor): Promise<void> {
    const { running: shown, requests } = this;
    const turn = requests.get(actor)?.turn;
    if (!shown || turn === undefined) {
      return;
    }
    const { game, agent, match, players } = shown;
    const stop = new AbortController();
    const unwanted = new Promise<void>((resolve) => {
      function cancel(): void {
        stop.abort();
        resolve();
      }
      requests.set(actor, { turn, shown, cancel });
    });
    let move: unknown;
    let failure: AgentAnswer['failure'] = null;
    try {
      const level = levelOf(actor, players) ?? 1;
      const seen = seenBy(game, match.state, actor);
      const request = { actor, level, seen, seed: this.host.entropy() };
      move = await agent.choose(request, unwanted, stop.signal);
    } catch (error) {
      failure = { error };
    }
    if (stop.signal.aborted) {
      return;
    }

    const playIn: AgentAnswer['playIn'] = (now, play) => {
      const isSameTurn = now && turnsIn(now).get(actor) === turn && !isOutdated(actor, shown, now);
      if (!isSameTurn || stop.signal.aborted) {
        return null;
      }
      const played = failure ? null : play(move, actor);
      if (played?.ok) {
        return played;
      }
      // Another actor's move may have spoilt a good answer.
      return played && now.match.revision !== match.revision ? null : refuse('agent-failed');
    };
    await this.host.onAnswer({ failure, playIn });
    if (!stop.signal.aborted) {
      requests.delete(actor);
      this.update(this.running, this.leastPauseMs);
    }
  }
}
