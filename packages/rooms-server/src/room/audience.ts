import type { Result } from '@parlour/core';
import {
  diff,
  MOST_PLAYERS,
  type ClientEvents,
  type Frame,
  type RoomInfo,
  type ServerEvents,
} from '@parlour/rooms/protocol';
import type { Socket } from 'socket.io';
import { hasSameRoster } from '../race/parts.ts';
import { raceIn } from '../race/racers.ts';
import { frameFor, infoOf, withoutTeachersPart } from './frames.ts';
import { isMember } from './record.ts';
import type { Committed } from './stored-room.ts';

export type RoomSocket = Socket<ClientEvents, ServerEvents>;

/** A member's socket on this process, and the frame that it was last sent. */
export interface Client {
  socket: RoomSocket;
  member: string;
  frame: Frame;
  /** Their copy of a race, as that frame shows it. */
  copy?: unknown;
}

const BATCH_MS = 500;
const SMALL_RACE_BATCH_MS = 250;
const LARGE_RACE_BATCH_MS = 1000;

/** Whether a patch does no more than count moves that this member cannot see. */
function isSilent(patch: ReturnType<typeof diff>): boolean {
  const { match = {}, ...rest } = (patch ?? {}) as Record<string, object>;
  return (
    Object.keys(rest).every((key) => key === 'number') &&
    Object.keys(match).every((key) => key === 'revision' || key === 'now')
  );
}

const hasSameInfo = (now: Committed, then: Committed): boolean =>
  now.position.fault === then.position.fault &&
  now.room.active?.trouble === then.room.active?.trouble &&
  String(now.room.active?.rematchRequests) === String(then.room.active?.rematchRequests) &&
  hasSameRoster(now.room, then.room);

/** A room's sockets on this process, and what each is told when. */
export class Audience {
  readonly clients = new Set<Client>();
  private broadcast: { at: number; match: string; timeout?: NodeJS.Timeout } = { at: 0, match: '' };
  private shown: { committed: Committed; forHost: RoomInfo; forOthers: RoomInfo } | null = null;

  constructor(
    private readonly latest: () => Committed | null,
    private readonly onError: (err: unknown) => void,
  ) {}

  frameFor(member: string): Frame | null {
    const committed = this.latest();
    if (!committed) {
      return null;
    }
    const { room, position } = committed;
    let { shown } = this;
    if (!shown || (shown.committed !== committed && !hasSameInfo(committed, shown.committed))) {
      const info = infoOf(room, position);
      // Keeping the same object spares each client's diff from walking it.
      shown =
        shown && !diff(shown.forHost, info)
          ? shown
          : { committed, forHost: info, forOthers: withoutTeachersPart(info) };
    }
    this.shown = Object.assign(shown, { committed });
    const info = member === room.host ? shown.forHost : shown.forOthers;
    return frameFor(room, position, info, member, Date.now());
  }

  /** Brings a client up to date, in one message with the answer to their request if there is one. */
  sendFrame(client: Client, ...answer: [number?, Result<unknown>?]): void {
    const room = this.latest()?.room;
    const isNews = room && room.revision > client.frame.number && isMember(room, client.member);
    const frame = isNews ? this.frameFor(client.member) : null;
    const patch = frame && diff(client.frame, frame);
    const race = room && raceIn(room);
    if (frame) {
      client.copy = race?.copies[frame.match.seats[0] ?? -1];
    }
    if (answer.length > 0 || (frame && !(race && isSilent(patch)))) {
      client.socket.emit('frame', patch, ...answer);
      client.frame = frame ?? client.frame;
    }
  }

  /**
   * A crowd hears of arrivals and departures in batches, since each would cost a frame for all. So
   * do racers of each other's moves.
   */
  broadcastSoon(): void {
    const room = this.latest()?.room;
    const race = room && raceIn(room);
    const isCrowd = this.clients.size > MOST_PLAYERS || (race?.copies.length ?? 0) > MOST_PLAYERS;
    const isRacing = race?.endedAt === null;
    const step = isRacing ? 'racing' : room?.active?.match.revision;
    const match = `${room?.round} ${step} ${room?.active?.paused}`;
    const raceBatchMs = isCrowd ? LARGE_RACE_BATCH_MS : SMALL_RACE_BATCH_MS;
    const batchMs = isRacing ? raceBatchMs : isCrowd ? BATCH_MS : 0;
    const wait = this.broadcast.at + batchMs - performance.now();
    const isBatched = wait > 0 && match === this.broadcast.match && this.clients.size > 0;
    if (isBatched) {
      this.broadcast.timeout ??= setTimeout(() => {
        this.broadcast.at = -Infinity;
        this.broadcastSoon();
      }, wait);
    } else {
      clearTimeout(this.broadcast.timeout);
      this.broadcast = { at: performance.now(), match };
    }
    for (const client of this.clients) {
      if (!isBatched || client.copy !== race?.copies[client.frame.match.seats[0] ?? -1]) {
        try {
          this.sendFrame(client);
        } catch (err) {
          this.onError(err);
        }
      }
    }
  }
}
