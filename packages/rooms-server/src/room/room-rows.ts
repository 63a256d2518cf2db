import { isHead, isInParts, joinRoom, splitRoom, type Parts } from '../race/parts.ts';
import type { Commit, RoomStore, StoredPart } from '../stores/store.ts';
import { decodeRoom, encodeRoom } from './format.ts';
import type { RoomRecord } from './record.ts';

interface Encoded extends Pick<Commit, 'json' | 'parts'> {
  /** Call once it is committed. */
  onStored(): void;
}

/** One room's rows in the store. A race or a class is kept in parts, and only what changes travels. */
export class RoomRows {
  private stored: { revision: number; parts: Parts } = { revision: 0, parts: new Map() };

  constructor(
    private readonly store: RoomStore,
    private readonly code: string,
  ) {}

  /** `null` if there is no such room. Else a function that decodes it, and throws if it is damaged. */
  async read(): Promise<(() => RoomRecord | null) | null> {
    const { store, code, stored } = this;
    const whole = stored.parts.size === 0 ? await store.load(code) : undefined;
    const hasParts = whole === undefined || (whole !== null && isHead(whole));
    const rows = hasParts
      ? await store.loadParts?.(code, stored.revision)
      : whole && { json: whole, parts: [] };
    this.stored = { revision: 0, parts: new Map() };
    return rows ? () => this.decode(rows.json, rows.parts, stored.parts) : null;
  }

  encode(room: RoomRecord): Encoded {
    const before = this.stored.parts;
    const { json, parts } =
      this.store.loadParts && isInParts(room)
        ? splitRoom(room, before)
        : { json: encodeRoom(room), parts: new Map() as Parts };
    const changed: NonNullable<Commit['parts']> = [];
    parts.forEach(
      (part, name) =>
        part !== before.get(name) && changed.push({ name, json: JSON.stringify(part) }),
    );
    before.forEach((_, name) => !parts.has(name) && changed.push({ name, json: null }));
    return {
      json,
      ...(changed.length > 0 && { parts: changed }),
      onStored: () => (this.stored = { revision: room.revision, parts }),
    };
  }

  private decode(json: string, changed: StoredPart[], before: Parts): RoomRecord | null {
    if (!isHead(json)) {
      return decodeRoom(json);
    }
    const known = new Map(before);
    changed.forEach((part) => known.set(part.name, JSON.parse(part.json)));
    const { room, parts } = joinRoom(json, known);
    this.stored = { revision: room.revision, parts };
    return room;
  }
}
