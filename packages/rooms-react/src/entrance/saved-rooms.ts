import { useStored } from '@parlour/react';
import { lastRoom, savedRoomsSchema, type SavedRooms } from '@parlour/rooms';

const NOTHING_SAVED: SavedRooms = { name: '', seats: [] };

export const useSavedRooms = (): [SavedRooms, (saved: SavedRooms) => boolean] =>
  useStored('rooms', savedRoomsSchema, NOTHING_SAVED);

/** The code of the room that this device was last in on that server, for a way back to it. */
export const useLastRoom = (url: string): string | null =>
  lastRoom(useSavedRooms()[0], url, Date.now());
