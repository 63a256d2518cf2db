import type { RoomSnapshot } from '@parlour/rooms';
import { seatedOf } from '@parlour/rooms/protocol';

export const nameOf = ({ room }: RoomSnapshot, member: string | null | undefined): string =>
  room.members.find(({ id }) => id === member)?.name ?? '';

export const isHere = ({ room }: RoomSnapshot, member: string | null | undefined): boolean =>
  room.members.some(({ id, connected }) => id === member && connected);

export const isUnfinished = ({ view, outcome }: RoomSnapshot): boolean => view !== null && !outcome;

/** The seats in this match that nobody is here to play. */
export const emptySeats = (snapshot: RoomSnapshot): number[] =>
  snapshot.room.seats.flatMap(({ member, computer }, seat) =>
    snapshot.outcome || computer || isHere(snapshot, member) ? [] : [seat],
  );

/** The seats that were given away from a member who is here again. */
export const returnableSeats = (snapshot: RoomSnapshot): number[] =>
  snapshot.room.seats.flatMap(({ givenFrom }, seat) =>
    !snapshot.outcome && isHere(snapshot, givenFrom) ? [seat] : [],
  );

/** Those in the line-up whom that game would seat. */
export function seatedFor(
  snapshot: RoomSnapshot,
  gameId: string | null,
): RoomSnapshot['room']['lineUp'] {
  const game = snapshot.server.games.find(({ id }) => id === gameId);
  const { lineUp } = snapshot.room;
  return game ? seatedOf(lineUp, game) : lineUp;
}

export const computerLevels = ({ server }: RoomSnapshot, game: string | null): number[] =>
  Array.from(
    { length: server.games.find(({ id }) => id === game)?.computerLevels ?? 0 },
    (_, at) => at + 1,
  );
