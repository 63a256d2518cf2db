import { useStored } from '@parlour/react';
import { lastRoom, readCode, savedRoomsSchema, type SavedRooms } from '@parlour/rooms';

const NOTHING_SAVED: SavedRooms = { name: '', seats: [] };

/** A projector's tokens are kept apart, since it is often a second window on the teacher's own computer. */
export const useSavedRooms = (isProjector = false): [SavedRooms, (saved: SavedRooms) => boolean] =>
  useStored(isProjector ? 'projectors' : 'rooms', savedRoomsSchema, NOTHING_SAVED);

/** Whether this device has been that room's projector, and nothing else in it. */
export function useWasProjector(url: string, code: string | null): boolean {
  const [asMember, asProjector] = [useSavedRooms(), useSavedRooms(true)].map(([{ seats }]) =>
    seats.some((seat) => seat.url === url && seat.code === readCode(code ?? '')),
  );
  return Boolean(asProjector && !asMember);
}

/** The code of the room that this device was last in on that server, for a way back to it. */
export const useLastRoom = (url: string): string | null =>
  lastRoom(useSavedRooms()[0], url, Date.now());
