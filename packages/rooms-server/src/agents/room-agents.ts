import { ok } from '@parlour/core';
import { AgentScheduler, type AgentAnswer, type RunningMatch } from '@parlour/core/host';
import type { Context } from '../context.ts';
import { play, playing, withTrouble } from '../room/active-match.ts';
import type { Games, RoomRecord } from '../room/record.ts';
import type { Edit } from '../room/stored-room.ts';
import { newSeed } from '../secrets.ts';
import { AgentBusyError } from './threads.ts';

const BUSY_RETRY_MS = 5000;

/** Stands in where a match waits for a computer that this server lacks. */
const MISSING_AGENT: RunningMatch['agent'] = {
  levels: 0,
  choose: () => Promise.reject(new Error('The game was given to attachRooms without an agent.')),
};

/** The room's match, while computers may move in it. */
function runningMatch(room: RoomRecord, games: Games): RunningMatch | null {
  const current = playing(room, games);
  if (!current.ok || current.value.active.runningSince === null) {
    return null;
  }
  const { game, agent = MISSING_AGENT, active } = current.value;
  return { game, agent, match: active.match, players: active.seats, moveCounts: active.moveCounts };
}

/**
 * A room's computer players. Every process with a member in the room asks them, and the
 * compare-and-swap lets one answer count.
 */
export class RoomAgents {
  private readonly scheduler = new AgentScheduler({
    after(delay, callback) {
      const timeout = setTimeout(callback, delay);
      return () => clearTimeout(timeout);
    },
    entropy: newSeed,
    onAnswer: (answer) => this.edit((room) => this.playAnswer(room, answer)),
  });

  constructor(
    private readonly context: Context,
    private readonly edit: (edit: Edit) => Promise<unknown>,
  ) {}

  /** Call after every commit. `null` cancels all requests. The game may throw. */
  update(room: RoomRecord | null, leastPauseMs = 0): void {
    this.scheduler.update(room && runningMatch(room, this.context.games), leastPauseMs);
  }

  private playAnswer(room: RoomRecord, { failure, playIn }: AgentAnswer): ReturnType<Edit> {
    const { games, log } = this.context;
    const played = playIn(runningMatch(room, games), (move, by) => play(room, games, move, by));
    if (played === null || played.ok) {
      return played ?? ok(null);
    }
    if (failure?.error instanceof AgentBusyError) {
      log.info({ room: room.code }, 'The computer players are too busy');
      return ok({ room: withTrouble(room, 'agents-busy', Date.now() + BUSY_RETRY_MS) });
    }
    if (failure) {
      log.error({ err: failure.error, room: room.code }, 'A computer player threw');
    }
    return ok({ room: withTrouble(room, played.reason) });
  }
}
