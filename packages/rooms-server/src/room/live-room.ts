import { ok, type Result } from '@parlour/core';
import type { Request } from '@parlour/rooms/protocol';
import { RoomAgents } from '../agents/room-agents.ts';
import type { Context } from '../context.ts';
import { Audience, type Client } from './audience.ts';
import { NO_CHANGE, StoredRoom, type Edit, type Committed } from './stored-room.ts';
import { unlink } from './presence.ts';
import { isMember, type RoomRecord } from './record.ts';
import { MatchHistory } from './history.ts';
import { wakeTime } from './wake-time.ts';

interface Job {
  edit: Edit;
  then?: (result: Result<null>) => void;
  settle(result: Result<null>): void;
}

const STORE_RETRY_MS = 1000;
/** Later than this, `setTimeout` would fire at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** A room that has sockets on this process. Its work runs one piece at a time. */
export class LiveRoom {
  readonly audience = new Audience(
    () => this.stored.committed,
    (err) => this.onShowError(err),
  );
  readonly clients = this.audience.clients;
  private readonly stored: StoredRoom;
  private readonly agents: RoomAgents;
  private readonly history: MatchHistory;
  private wakeUp: NodeJS.Timeout | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  /** The last in the queue, while it is a batch of race moves that has not begun. */
  private openBatch: Job[] | null = null;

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
    return new Promise((settle) => this.enqueue([{ edit, then, settle }], blank));
  }

  /** `edit` for a move. Racers' moves that wait together share a commit, or forty would wait for forty syncs. */
  move(edit: Edit, then: Job['then']): Promise<Result<null>> {
    if (!this.record?.active?.race) {
      return this.edit(edit, then);
    }
    return new Promise((settle) => {
      const batch = this.openBatch ?? [];
      if (batch.push({ edit, then, settle }) === 1) {
        this.enqueue(batch);
        this.openBatch = batch;
      }
    });
  }

  private enqueue(jobs: Job[], blank?: RoomRecord): void {
    this.openBatch = null;
    this.queued += 1;
    this.queue = this.queue.then(async () => {
      this.openBatch = this.openBatch === jobs ? null : this.openBatch;
      const results = await this.stored.edit(
        jobs.map(({ edit }) => edit),
        blank,
      );
      results.forEach((result, at) => this.guard(() => jobs[at]?.then?.(result)));
      this.guard(() => this.publish(results.find((result) => !result.ok) ?? ok(null)));
      this.queued -= 1;
      if (this.queued === 0 && this.clients.size === 0) {
        clearTimeout(this.wakeUp);
        this.agents.update(null);
        this.onIdle();
      }
      results.forEach((result, at) => jobs[at]?.settle(result));
    });
  }

  private guard(show: () => void): void {
    try {
      show();
    } catch (err) {
      this.onShowError(err);
    }
  }

  private onShowError(err: unknown): void {
    this.context.log.error({ err, room: this.code }, 'A room could not be shown');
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
    this.audience.broadcastSoon();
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
      this.dismiss(client, room.members.length === 0 ? 'no-such-room' : 'removed');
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
