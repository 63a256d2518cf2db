import { ok, refuse, type LogEntry, type Result } from '@parlour/core';
import { migrateMatch } from '@parlour/core/host';
import { ROOM_LIFE_MS, type Context } from '../context.ts';
import { countRace } from '../race/count.ts';
import { isQuietStep } from '../race/parts.ts';
import { tellPresence } from '../race/presence.ts';
import { encodeMoves } from './format.ts';
import { RoomRows } from './room-rows.ts';
import { noPosition, positionOf, type Position } from './frames.ts';
import { describeEnd, findEnding } from './match-end.ts';
import { settleAbsences, settleHost, unlink } from './presence.ts';
import { isOccupied, type RoomRecord } from './record.ts';
import { isDiskFull } from '../stores/store.ts';
import {
  catchUp,
  endPassingTrouble,
  settleClock,
  withTrouble,
  type Change,
} from './active-match.ts';

/** Some process wins every race, so losing this many in a row means a flood from elsewhere. */
const MOST_RACES = 50;

/** Gives a room's next state. It may run more than once. `null` means that there is nothing to do. */
export type Edit = (room: RoomRecord) => Result<Change | null>;

export const NO_CHANGE: Edit = () => ok(null);

/** One for each edit, or one for them all. */
type Results = Result<null>[] | Result<null>;

/** A committed room, and what its game makes of it. */
export interface Committed {
  room: RoomRecord;
  position: Position;
}

/** This process's copy of one room. Each change is a compare-and-swap, so the store decides the order. */
export class StoredRoom {
  /** `null` until it is loaded, and once it has expired. */
  committed: Committed | null = null;
  private mayBeStale = true;
  private expectedRevision = 0;
  private readonly rows: RoomRows;

  constructor(
    private readonly context: Context,
    private readonly code: string,
  ) {
    this.rows = new RoomRows(context.store, code);
  }

  /**
   * Makes the edits in one commit, and gives each one's result. Runs one at a time. With `blank`, the
   * room is created, or refused as `code-taken`.
   */
  async edit(edits: Edit[], blank?: RoomRecord): Promise<Result<null>[]> {
    const results = await this.commit(edits, blank);
    return Array.isArray(results) ? results : edits.map(() => results);
  }

  private async commit(edits: Edit[], blank?: RoomRecord): Promise<Results> {
    try {
      if (blank) {
        return (await this.attempt(blank, edits, true)) ?? refuse('code-taken');
      }
      for (let race = 0; race < MOST_RACES; race += 1) {
        const isFresh =
          this.mayBeStale || this.expectedRevision > (this.committed?.room.revision ?? 0);
        const loaded = isFresh ? await this.load() : null;
        if (loaded?.ok === false) {
          return loaded;
        }
        const result = this.committed && (await this.attempt(this.committed.room, edits, isFresh));
        if (result) {
          return result;
        }
        this.mayBeStale = true;
      }
      return refuse('too-many-messages');
    } catch (err) {
      // The commit may have landed all the same.
      this.mayBeStale = true;
      this.context.log.error({ err, room: this.code }, 'The store failed');
      return refuse(isDiskFull(err) ? 'storage-full' : 'storage-unreachable');
    }
  }

  /** Has the next edit read the store first, unless this copy has reached that revision by then. */
  expectRevision(revision: number): void {
    this.expectedRevision = Math.max(this.expectedRevision, revision);
  }

  private async load(): Promise<Result<null>> {
    this.expectedRevision = 0;
    const read = await this.rows.read();
    const stored = read ? this.decode(read) : refuse('no-such-room');
    if (!stored.ok) {
      this.committed = null;
      return stored;
    }
    if (stored.value.revision !== this.committed?.room.revision) {
      const room = this.guard(() => this.migrate(stored.value)) ?? stored.value;
      const position = this.guard(() => positionOf(room, this.context.games));
      this.committed = { room, position: position ?? noPosition('game-failed') };
    }
    this.mayBeStale = false;
    return ok(null);
  }

  private decode(read: () => RoomRecord | null): Result<RoomRecord> {
    const room = this.guard(read);
    if (!room) {
      return refuse('room-unreadable');
    }
    return Date.now() - room.activeAt > ROOM_LIFE_MS ? refuse('no-such-room') : ok(room);
  }

  /** A match that cannot be migrated stays as it is, and shows as unavailable. */
  private migrate(room: RoomRecord): RoomRecord {
    const { active } = room;
    const game = active && this.context.games.get(active.match.game)?.game;
    const match = game && migrateMatch(game, active.match);
    return active && match?.ok ? { ...room, active: { ...active, match: match.value } } : room;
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
    return settle(endPassingTrouble(settleAbsences(caughtUp, until), now), now);
  }

  /** `null` if it must be tried again on a fresh copy. */
  private async attempt(
    stored: RoomRecord,
    edits: Edit[],
    isFresh: boolean,
  ): Promise<Results | null> {
    const { games, store, reporter } = this.context;
    const now = Date.now();
    const aged = this.age(stored, now);
    let edited = aged;
    let isChanged = hasAged(stored, aged);
    const moves: LogEntry[] = [];
    function take(change: Change | null): void {
      isChanged ||= change !== null;
      edited = change?.room ?? edited;
      moves.push(...(change?.move ? [change.move] : []));
    }
    const results = edits.map((edit) => {
      const result = this.guard(() => edit(edited)) ?? refuse('game-failed');
      take(result.ok ? result.value : null);
      return result.ok ? ok(null) : result;
    });
    edited = settle(settleAbsences(edited, now), now);
    take(this.guard(() => tellPresence(edited, games, now)));
    if (!isChanged) {
      // Where other processes write, a refusal counts only if the copy was current.
      return isFresh || !store.adapter || results.every((result) => result.ok) ? results : null;
    }
    let room = { ...countRace(edited), revision: stored.revision + 1, activeAt: now };
    let position = this.guard(() => positionOf(room, games));
    if (!position && room.active?.match !== aged.active?.match) {
      return refuse('game-failed');
    }
    if (!position) {
      [room, position] = [withTrouble(room, 'game-failed'), noPosition('game-failed')];
    }
    const encoded = this.guard(() => this.rows.encode(room));
    if (!encoded) {
      return refuse('game-failed');
    }
    const { code, revision } = room;
    const { onStored, ...rows } = encoded;
    const ending = reporter && findEnding(stored, [aged, room]);
    const matchEnd = ending && (await describeEnd(this.context, ending, moves));
    if (
      !(await store.commit({
        code,
        revision,
        activeAt: now,
        ...rows,
        move: encodeMoves(moves),
        clearsLog: room.round !== stored.round,
        ...(matchEnd && { matchEnd }),
      }))
    ) {
      return null;
    }
    onStored();
    this.committed = { room, position };
    this.mayBeStale = false;
    if (matchEnd) {
      reporter?.report();
    }
    const isElsewhere = ({ process, socket }: RoomRecord['links'][number]): boolean =>
      socket !== null && process !== this.context.process;
    if (store.adapter && stored.links.some(isElsewhere) && !isQuietStep(stored, room)) {
      this.context.announce(code, revision);
    }
    return results;
  }
}

const settle = (room: RoomRecord, now: number): RoomRecord =>
  settleClock(settleHost(room, now), now);

const hasAged = (before: RoomRecord, after: RoomRecord): boolean =>
  before.links !== after.links ||
  before.host !== after.host ||
  before.standIn !== after.standIn ||
  before.hostAwaySince !== after.hostAwaySince ||
  before.active?.trouble !== after.active?.trouble ||
  before.active?.match.revision !== after.active?.match.revision;
