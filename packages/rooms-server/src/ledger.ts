import { ok, refuse, type Result } from '@parlour/core';
import { migrateMatch } from '@parlour/core/host';
import { ROOM_LIFE_MS, type Context } from './context.ts';
import { noPosition, positionOf, type Position } from './frames.ts';
import { settleHost, unlink } from './presence.ts';
import { isOccupied, ROOM_FORMAT, type RoomRecord } from './record.ts';
import { isDiskFull } from './store.ts';
import { catchUp, settleClock, withTrouble, type Change } from './table.ts';

/** Some process wins every race, so losing this many in a row means a flood from elsewhere. */
const MOST_RACES = 50;

/** Gives a room's next state. It may run more than once. `null` means that there is nothing to do. */
export type Edit = (room: RoomRecord) => Result<Change | null>;

/** A committed room, and what its game makes of it. */
export interface Entry {
  room: RoomRecord;
  position: Position;
}

/** This process's copy of one room. Each change is a compare-and-swap, so the store decides the order. */
export class Ledger {
  /** `null` until it is loaded, and once it has expired. */
  entry: Entry | null = null;
  private isDoubtful = true;
  private heardOf = 0;

  constructor(
    private readonly context: Context,
    private readonly code: string,
  ) {}

  /** Runs one at a time. With `blank`, the room is created, or refused as `code-taken`. */
  async edit(edit: Edit, blank?: RoomRecord): Promise<Result<null>> {
    try {
      if (blank) {
        return (await this.attempt(blank, edit, true)) ?? refuse('code-taken');
      }
      for (let race = 0; race < MOST_RACES; race += 1) {
        const isFresh = this.isDoubtful || this.heardOf > (this.entry?.room.revision ?? 0);
        const loaded = isFresh ? await this.load() : null;
        if (loaded?.ok === false) {
          return loaded;
        }
        const result = this.entry && (await this.attempt(this.entry.room, edit, isFresh));
        if (result) {
          return result;
        }
        this.isDoubtful = true;
      }
      return refuse('too-many-messages');
    } catch (err) {
      // The commit may have landed all the same.
      this.isDoubtful = true;
      this.context.log.error({ err, room: this.code }, 'The store failed');
      return refuse(isDiskFull(err) ? 'storage-full' : 'storage-unreachable');
    }
  }

  /** Has the next edit read the store first, unless this copy has reached that revision by then. */
  hearOf(revision: number): void {
    this.heardOf = Math.max(this.heardOf, revision);
  }

  private async load(): Promise<Result<null>> {
    this.heardOf = 0;
    const json = await this.context.store.load(this.code);
    const stored = json === null ? refuse('no-such-room') : this.decode(json);
    if (!stored.ok) {
      this.entry = null;
      return stored;
    }
    if (stored.value.revision !== this.entry?.room.revision) {
      const room = this.guard(() => this.migrate(stored.value)) ?? stored.value;
      const position = this.guard(() => positionOf(room, this.context.games));
      this.entry = { room, position: position ?? noPosition('game-failed') };
    }
    this.isDoubtful = false;
    return ok(null);
  }

  private decode(json: string): Result<RoomRecord> {
    const room = this.guard(() => JSON.parse(json) as RoomRecord);
    if (room?.format !== ROOM_FORMAT) {
      return refuse('room-unreadable');
    }
    return Date.now() - room.activeAt > ROOM_LIFE_MS ? refuse('no-such-room') : ok(room);
  }

  /** A match that cannot be migrated stays as it is, and shows as unavailable. */
  private migrate(room: RoomRecord): RoomRecord {
    const { table } = room;
    const game = table && this.context.games.get(table.match.game)?.game;
    const match = game && migrateMatch(game, table.match);
    return table && match?.ok ? { ...room, table: { ...table, match: match.value } } : room;
  }

  private guard<T>(work: () => T): T | null {
    try {
      return work();
    } catch (err) {
      this.context.log.error({ err, room: this.code }, 'A game or a stored room is at fault');
      return null;
    }
  }

  /** What time alone has done: lost processes, fired timers, a host too long away. */
  private age(stored: RoomRecord, now: number): RoomRecord {
    const { dead, games } = this.context;
    const left = dead.size > 0 ? unlink(stored, ({ process }) => dead.has(process)) : stored;
    // Everyone went with their process, so the match stopped when that was last seen.
    const isDeserted = left !== stored && !isOccupied(left);
    const until = isDeserted
      ? Math.max(...stored.links.map(({ process, socket }) => (socket && dead.get(process)) || 0))
      : now;
    const caughtUp =
      this.guard(() => catchUp(left, games, until)) ?? withTrouble(left, 'game-failed');
    return settleClock(settleHost(caughtUp, now), now);
  }

  /** `null` if it must be tried again on a fresh copy. */
  private async attempt(
    stored: RoomRecord,
    edit: Edit,
    isFresh: boolean,
  ): Promise<Result<null> | null> {
    const { games, store } = this.context;
    const now = Date.now();
    const aged = this.age(stored, now);
    const edited = this.guard(() => edit(aged)) ?? refuse('game-failed');
    const change = edited.ok ? edited.value : null;
    if (!change && !hasAged(stored, aged)) {
      // Where other processes write, a refusal counts only if the copy was current.
      return edited.ok ? ok(null) : isFresh || !store.adapter ? edited : null;
    }
    const settled = settleClock(settleHost(change?.room ?? aged, now), now);
    let room = { ...settled, revision: stored.revision + 1, activeAt: now };
    let position = this.guard(() => positionOf(room, games));
    if (!position && room.table?.match !== aged.table?.match) {
      return refuse('game-failed');
    }
    if (!position) {
      [room, position] = [withTrouble(room, 'game-failed'), noPosition('game-failed')];
    }
    const json = this.guard(() => JSON.stringify(room));
    if (json === null) {
      return refuse('game-failed');
    }
    const { code, revision } = room;
    const move = change?.move ? JSON.stringify(change.move) : null;
    if (
      !(await store.commit({
        code,
        revision,
        activeAt: now,
        json,
        move,
        clearsLog: room.round !== stored.round,
      }))
    ) {
      return null;
    }
    this.entry = { room, position };
    this.isDoubtful = false;
    const isElsewhere = ({ process, socket }: RoomRecord['links'][number]): boolean =>
      socket !== null && process !== this.context.process;
    if (store.adapter && stored.links.some(isElsewhere)) {
      this.context.announce(code, revision);
    }
    return edited.ok ? ok(null) : edited;
  }
}

const hasAged = (before: RoomRecord, after: RoomRecord): boolean =>
  before.links !== after.links ||
  before.host !== after.host ||
  before.hostAwaySince !== after.hostAwaySince ||
  before.table?.trouble !== after.table?.trouble ||
  before.table?.match.revision !== after.table?.match.revision;
