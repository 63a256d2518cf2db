import * as v from 'valibot';

/** Rooms last a day, so older tokens are of no use. */
const TOKENS_KEPT = 20;
const ROOM_LIFE_MS = 24 * 3_600_000;

interface RoomAddress {
  url: string;
  code: string;
}

interface SavedToken extends RoomAddress {
  token: string;
}

/** What a device remembers of its rooms. */
export interface SavedRooms {
  /** The name last used. */
  name: string;
  seats: SavedToken[];
  /** Tokens that a room no longer takes. Joining shows them, so that a removal holds. */
  formerSeats?: SavedToken[];
  /** The room last visited, with the wall time of the visit. */
  last?: RoomAddress & { at: number };
}

const address = { url: v.string(), code: v.string() };
const tokens = v.array(v.object({ ...address, token: v.string() }));

export const savedRoomsSchema: v.GenericSchema<unknown, SavedRooms> = v.object({
  name: v.string(),
  seats: tokens,
  formerSeats: v.optional(tokens),
  last: v.optional(v.object({ ...address, at: v.number() })),
});

const isSameRoom = (one: RoomAddress, other: RoomAddress): boolean =>
  one.url === other.url && one.code === other.code;

export const tokenFor = (saved: SavedToken[] | undefined, room: RoomAddress): string | undefined =>
  saved?.find((each) => isSameRoom(each, room))?.token;

/** Puts a room's token first, or without one forgets it. */
export function withToken(
  saved: SavedToken[] | undefined,
  room: RoomAddress,
  token?: string,
): SavedToken[] {
  const others = saved?.filter((each) => !isSameRoom(each, room)) ?? [];
  return (token ? [{ ...room, token }, ...others] : others).slice(0, TOKENS_KEPT);
}

export const withoutWayBack = (saved: SavedRooms, room: RoomAddress): SavedRooms =>
  saved.last && isSameRoom(saved.last, room) ? { ...saved, last: undefined } : saved;

/** The code of the room last visited on that server, unless it must have expired by `now`. */
export const lastRoom = ({ last }: SavedRooms, url: string, now: number): string | null =>
  last?.url === url && now - last.at < ROOM_LIFE_MS ? last.code : null;
