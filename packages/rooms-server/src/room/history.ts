import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { ok, refuse, type Result } from '@parlour/core';
import { openHistory, type PastViews } from '@parlour/core/host';
import type { Request } from '@parlour/rooms/protocol';
import type { Context } from '../context.ts';
import { playing } from './active-match.ts';
import { readLog } from './match-end.ts';
import { seatsOf } from './record.ts';
import type { Committed } from './stored-room.ts';

/** The past views of a room's finished match, replayed from its log when first asked for. */
export class MatchHistory {
  private past: { round: number; views: Promise<Result<PastViews<unknown>>> } | null = null;

  constructor(private readonly context: Context) {}

  async viewAt(
    committed: Committed | null,
    member: string,
    { round, step }: Extract<Request, { type: 'history' }>,
  ): Promise<Result<unknown>> {
    // A race's past holds every child's answers, and a seat's own screen could not step through it.
    if (
      committed?.room.round !== round ||
      committed.room.active?.race ||
      committed.room.classroom
    ) {
      return refuse('no-history');
    }
    const { room, position } = committed;
    const current = playing(room, this.context.games);
    if (!current.ok || !position.outcome) {
      return current.ok ? refuse('match-not-over') : current;
    }
    if (this.past?.round !== round) {
      const { game, active } = current.value;
      const views = readLog(this.context.store, room.code).then((log) =>
        openHistory(game, active.match, log, yieldToOthers),
      );
      this.past = { round, views };
      views.catch(() => (this.past = null));
    }
    const past = await this.past.views;
    const seat = seatsOf(room, member)[0] ?? null;
    return past.ok ? ok({ moves: past.value.moves, ...past.value.viewAt(step, seat) }) : past;
  }

  /** Frees the replay of any earlier match. */
  keepOnly(round: number | undefined): void {
    this.past = this.past?.round === round ? this.past : null;
  }
}
