import { setImmediate as breathe } from 'node:timers/promises';
import { ok, refuse, type LogEntry, type Result } from '@parlour/core';
import { LONGEST_LOG, openHistory, type PastViews } from '@parlour/core/host';
import {
  diff,
  type ClientEvents,
  type Frame,
  type RoomInfo,
  type ServerEvents,
} from '@parlour/rooms/protocol';
import type { Socket } from 'socket.io';
import { Alarms } from './alarms.ts';
import type { Context } from './context.ts';
import { frameFor, infoOf } from './frames.ts';
import { Ledger, type Edit, type Entry } from './ledger.ts';
import { unlink } from './presence.ts';
import { seatsOf, type RoomRecord } from './record.ts';
import { playing } from './table.ts';

export type RoomSocket = Socket<ClientEvents, ServerEvents>;

/** A member's socket on this process, and the frame that it was last sent. */
export interface Guest {
  socket: RoomSocket;
  member: string;
  frame: Frame;
}

const STORE_RETRY_MS = 1000;

/** A room that has sockets on this process. Its work runs one piece at a time. */
export class LiveRoom {
  readonly guests = new Set<Guest>();
  private readonly ledger: Ledger;
  private readonly alarms: Alarms;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private shown: { entry: Entry; info: RoomInfo } | null = null;
  private past: { round: number; views: Promise<Result<PastViews<unknown>>> } | null = null;

  constructor(
    private readonly context: Context,
    readonly code: string,
    private readonly onIdle: () => void,
  ) {
    this.ledger = new Ledger(context, code);
    this.alarms = new Alarms(context, (edit) => this.edit(edit));
  }

  get record(): RoomRecord | undefined {
    return this.ledger.entry?.room;
  }

  /** Commits an edit, then tells every guest. `then` runs between the two, with no gap. */
  edit(
    edit: Edit,
    then?: (result: Result<null>) => void,
    blank?: RoomRecord,
  ): Promise<Result<null>> {
    const work = async (): Promise<Result<null>> => {
      const result = await this.ledger.edit(edit, blank);
      try {
        then?.(result);
        this.publish(result);
      } catch (err) {
        this.context.log.error({ err, room: this.code }, 'A room could not be shown');
      }
      this.queued -= 1;
      if (this.queued === 0 && this.guests.size === 0) {
        this.alarms.clear();
        this.onIdle();
      }
      return result;
    };
    this.queued += 1;
    const done = this.queue.then(work);
    this.queue = done;
    return done;
  }

  /** Whether a link names a socket that is no longer there, as after a commit that failed. */
  private isStray = ({ process, socket }: RoomRecord['links'][number]): boolean =>
    this.context.dead.has(process) ||
    (process === this.context.process &&
      ![...this.guests].some((guest) => guest.socket.id === socket));

  /** Drops the links of sockets that have gone. */
  tidy(): Promise<unknown> {
    return this.edit((room) => {
      const tidied = unlink(room, this.isStray);
      return ok(tidied === room ? null : { room: tidied });
    });
  }

  /** Catches up if the store is at another revision, or has lost the room. */
  check(revision: number | undefined): void {
    const { record } = this;
    const isBehind = record !== undefined && (revision ?? Infinity) > record.revision;
    const hasStrays =
      this.queued === 0 && record?.links.some((link) => link.socket && this.isStray(link));
    if (isBehind) {
      this.ledger.hearOf(revision ?? Infinity);
    }
    // With two in the queue, one has yet to begin and will do the reading.
    if ((isBehind && this.queued < 2) || hasStrays) {
      void this.tidy();
    }
  }

  frameFor(member: string): Frame | null {
    const { entry } = this.ledger;
    if (!entry) {
      return null;
    }
    if (this.shown?.entry !== entry) {
      const info = infoOf(entry.room, entry.position);
      // Keeping the same object spares each guest's diff from walking it.
      this.shown = {
        entry,
        info: this.shown && !diff(this.shown.info, info) ? this.shown.info : info,
      };
    }
    return frameFor(entry.room, entry.position, this.shown.info, member, Date.now());
  }

  /** Brings a guest up to date, in one message with the answer to their request if there is one. */
  tell(guest: Guest, ...answer: [number?, Result<unknown>?]): void {
    const { record } = this;
    const isNews =
      record &&
      record.revision > guest.frame.number &&
      record.members.some(({ id }) => id === guest.member);
    const frame = isNews ? this.frameFor(guest.member) : null;
    if (frame || answer.length > 0) {
      guest.socket.emit('frame', frame && diff(guest.frame, frame), ...answer);
      guest.frame = frame ?? guest.frame;
    }
  }

  dismiss(guest: Guest, reason: string): void {
    this.guests.delete(guest);
    guest.socket.emit('goodbye', reason);
    guest.socket.disconnect(true);
  }

  async history(member: string, round: number, step: number): Promise<Result<unknown>> {
    const { record } = this;
    const current =
      record?.round === round ? playing(record, this.context.games) : refuse('no-history');
    if (!record || !current.ok || !this.ledger.entry?.position.outcome) {
      return current.ok ? refuse('match-not-over') : current;
    }
    if (this.past?.round !== round) {
      const { game, table } = current.value;
      const views = this.context.store.moves(this.code, LONGEST_LOG + 1).then((moves) => {
        const log =
          moves.length > LONGEST_LOG ? null : moves.map((move) => JSON.parse(move) as LogEntry);
        return openHistory(game, table.match, log, breathe);
      });
      this.past = { round, views };
      views.catch(() => (this.past = null));
    }
    const past = await this.past.views;
    return past.ok
      ? ok({
          moves: past.value.moves,
          ...past.value.viewAt(step, seatsOf(record, member)[0] ?? null),
        })
      : past;
  }

  private publish(result: Result<null>): void {
    const { entry } = this.ledger;
    for (const guest of this.guests) {
      if (!entry) {
        this.dismiss(guest, result.ok ? 'no-such-room' : result.reason);
      } else if (entry.room.links.some(({ socket }) => socket === guest.socket.id)) {
        this.tell(guest);
      } else if (entry.room.members.some(({ id }) => id === guest.member)) {
        // It was taken for dead, or replaced. If its client is alive, that dials again.
        this.guests.delete(guest);
        guest.socket.conn.close();
      } else {
        this.dismiss(guest, 'removed');
      }
    }
    if (entry && this.guests.size > 0) {
      const hasFailed = !result.ok && /^(storage|game)-/.test(result.reason);
      this.alarms.set(entry, hasFailed ? STORE_RETRY_MS : 1);
    }
    this.past = this.past?.round === entry?.room.round ? this.past : null;
  }
}
