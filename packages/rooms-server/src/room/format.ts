import type { LogEntry } from '@parlour/core';
import type { ActiveMatch, RoomRecord } from './record.ts';

/** The version of a stored room. A field that has a default below needs no new one. */
const ROOM_FORMAT = 1;

/** A room as JSON, where the active match has the key `table`. */
type RoomJson = Omit<RoomRecord, 'active'> & { format: number; table: ActiveMatch | null };

export const encodeRoom = ({ active, ...rest }: RoomRecord): string =>
  JSON.stringify({ format: ROOM_FORMAT, ...rest, table: active } satisfies RoomJson);

/** `null` for another format. Throws on text that is no room. */
export function decodeRoom(json: string): RoomRecord | null {
  const { format, table, ...rest } = JSON.parse(json) as RoomJson;
  if (format !== ROOM_FORMAT) {
    return null;
  }
  // The first release wrote none of these fields.
  return {
    ...rest,
    members: rest.members.map((member) => ({
      ...member,
      awaySince: member.awaySince === undefined ? rest.activeAt : member.awaySince,
    })),
    removed: rest.removed ?? [],
    standIn: rest.standIn ?? null,
    active: table && { ...table, moveCounts: table.moveCounts ?? {} },
  };
}

/** A commit's row in the log: one entry, or a list of several. */
export const encodeMoves = (moves: LogEntry[]): string | null =>
  moves.length === 0 ? null : JSON.stringify(moves.length === 1 ? moves[0] : moves);

export function decodeMoves(json: string): LogEntry[] {
  const row = JSON.parse(json) as LogEntry | LogEntry[];
  return (Array.isArray(row[0]) ? row : [row]) as LogEntry[];
}
