import { ok, type Result } from '@parlour/core';
import {
  diff,
  MOST_PLAYERS,
  type ClientEvents,
  type Frame,
  type Request,
  type RoomInfo,
  type ServerEvents,
} from '@parlour/rooms/protocol';
import type { Socket } from 'socket.io';
import { RoomAgents } from '../agents/room-agents.ts';
import type { Context } from '../context.ts';
import { frameFor, infoOf } from './frames.ts';
import { NO_CHANGE, StoredRoom, type Edit, type Committed } from './stored-room.ts';
import { unlink } from './presence.ts';
import { isMember, type RoomRecord } from './record.ts';
import { MatchHistory } from './history.ts';
import { wakeTime } from './wake-time.ts';

export type RoomSocket = Socket<ClientEvents, ServerEvents>;

/** A member's socket on this process, and the frame that it was last sent. */
export interface Client {
  socket: RoomSocket;
  member: string;
  frame: Frame;
}

const STORE_RETRY_MS = 1000;
const BATCH_MS = 500;
/** Later than this, `setTimeout` would fire at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** A room that has sockets on this process. Its work runs one piece at a time. */
export class LiveRoom {
  readonly clients = new Set<Client>();
  private readonly stored: StoredRoom;
  private readonly agents: RoomAgents;
  private readonly history: MatchHistory;
  private wakeUp: NodeJS.Timeout | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private broadcast: { at: number; match: string; timeout?: NodeJS.Timeout } = { at: 0, match: '' };
  private shown: { committed: Committed; info: RoomInfo } | null = null;

  constructor(
    private readonly context: Context,
    readonly code: string,
    private readonly onIdle: () => void,
  ) {
    this.stored = new StoredRoom(context, code);
    this.history = new MatchHistory(context);
    this.agents = new RoomAgents(context, (edit) => this.editUnasked(edit));
  }

  get record(): RoomRecord | undefined {
    return this.stored.committed?.room;
  }

  /** Commits an edit, then tells every client. `then` runs between the two, with no gap. */
  edit(
    edit: Edit,
    then?: (result: Result<null>) => void,
    blank?: RoomRecord,
  ): Promise<Result<null>> {
    const work = async (): Promise<Result<null>> => {
      const result = await this.stored.edit(edit, blank);
      try {
        then?.(result);
        this.publish(result);
      } catch (err) {
        this.context.log.error({ err, room: this.code }, 'A room could not be shown');
      }
      this.queued -= 1;
      if (this.queued === 0 && this.clients.size === 0) {
        clearTimeout(this.wakeUp);
        this.agents.update(null);
        this.onIdle();
      }
      return result;
    };
    this.queued += 1;
    const done = this.queue.then(work);
    this.queue = done;
    return done;
  }

  /** Nobody is waiting to hear how a timer's or a computer's edit went, so a failure is told to all. */
  private editUnasked(edit: Edit): Promise<unknown> {
    return this.edit(edit, (result) => {
      if (!result.ok && result.reason.startsWith('storage-')) {
        this.clients.forEach(({ socket }) => socket.emit('stalled', result.reason));
      }
    });
  }

  /** Whether a link names a socket that is no longer there, as after a commit that failed. */
  private isStale = ({ process, socket }: RoomRecord['links'][number]): boolean =>
    this.context.dead.has(process) ||
    (process === this.context.process &&
      ![...this.clients].some((client) => client.socket.id === socket));

  /** Drops the links of sockets that have gone, and makes any further change in the same commit. */
  dropStaleLinks(andThen = (room: RoomRecord) => room): Promise<unknown> {
    return this.edit((room) => {
      const tidied = andThen(unlink(room, this.isStale));
      return ok(tidied === room ? null : { room: tidied });
    });
  }

  /** Catches up if the store is at another revision, or has lost the room. */
  check(revision: number | undefined): void {
    const { record } = this;
    const isBehind = record !== undefined && (revision ?? Infinity) > record.revision;
    const hasStaleLinks =
      this.queued === 0 && record?.links.some((link) => link.socket && this.isStale(link));
    if (isBehind) {
      this.stored.expectRevision(revision ?? Infinity);
    }
    // With two in the queue, one has yet to begin and will do the reading.
    if ((isBehind && this.queued < 2) || hasStaleLinks) {
      void this.dropStaleLinks();
    }
  }

  frameFor(member: string): Frame | null {
    const { committed } = this.stored;
    if (!committed) {
      return null;
    }
    if (this.shown?.committed !== committed) {
      const info = infoOf(committed.room, committed.position);
      // Keeping the same object spares each client's diff from walking it.
      this.shown = {
        committed,
        info: this.shown && !diff(this.shown.info, info) ? this.shown.info : info,
      };
    }
    return frameFor(committed.room, committed.position, this.shown.info, member, Date.now());
  }

  /** Brings a client up to date, in one message with the answer to their request if there is one. */
  sendFrame(client: Client, ...answer: [number?, Result<unknown>?]): void {
    const { record } = this;
    const isNews =
      record &&
      record.revision > client.frame.number &&
      record.members.some(({ id }) => id === client.member);
    const frame = isNews ? this.frameFor(client.member) : null;
    if (frame || answer.length > 0) {
      client.socket.emit('frame', frame && diff(client.frame, frame), ...answer);
      client.frame = frame ?? client.frame;
    }
  }

  dismiss(client: Client, reason: string): void {
    this.clients.delete(client);
    client.socket.emit('goodbye', reason);
    client.socket.disconnect(true);
  }

  pastView(
    member: string,
    request: Extract<Request, { type: 'history' }>,
  ): Promise<Result<unknown>> {
    return this.history.viewAt(this.stored.committed, member, request);
  }

  private publish(result: Result<null>): void {
    const { committed } = this.stored;
    const linked = new Set(committed?.room.links.map(({ socket }) => socket));
    for (const client of this.clients) {
      if (!committed) {
        this.dismiss(client, result.ok ? 'no-such-room' : result.reason);
      } else if (!linked.has(client.socket.id)) {
        this.dropUnlinked(client, committed.room);
      }
    }
    this.broadcastSoon();
    if (committed && this.clients.size > 0) {
      const hasFailed = !result.ok && /^(storage|game)-/.test(result.reason);
      this.schedule(committed, hasFailed ? STORE_RETRY_MS : 1);
    }
    this.history.keepOnly(committed?.room.round);
  }

  private dropUnlinked(client: Client, room: RoomRecord): void {
    if (isMember(room, client.member)) {
      // It was taken for dead, or replaced. If its client is alive, that dials again.
      this.clients.delete(client);
      client.socket.conn.close();
    } else {
      this.dismiss(client, 'removed');
    }
  }

  /** A crowd hears of arrivals and departures in batches, since each would cost a frame for all. */
  private broadcastSoon(): void {
    const { record } = this;
    const match = `${record?.round} ${record?.active?.match.revision} ${record?.active?.paused}`;
    const wait = this.broadcast.at + BATCH_MS - performance.now();
    clearTimeout(this.broadcast.timeout);
    if (wait > 0 && this.clients.size > MOST_PLAYERS && match === this.broadcast.match) {
      this.broadcast.timeout = setTimeout(() => this.broadcastSoon(), wait);
    } else {
      this.broadcast = { at: performance.now(), match };
      this.clients.forEach((client) => this.sendFrame(client));
    }
  }

  /** `leastMs` keeps a failing store from being asked again at once. */
  private schedule(committed: Committed, leastMs: number): void {
    const at = wakeTime(committed);
    clearTimeout(this.wakeUp);
    if (at < Infinity) {
      const wait = Math.min(Math.max(at - Date.now(), leastMs), LONGEST_WAIT_MS);
      this.wakeUp = setTimeout(() => void this.editUnasked(NO_CHANGE), wait);
    }
    this.agents.update(committed.position.fault ? null : committed.room, leastMs);
  }
}
