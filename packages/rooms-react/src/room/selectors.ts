import type { GameEntry } from '@parlour/react';
import type { RoomSnapshot } from '@parlour/rooms';
import { seatedOf } from '@parlour/rooms/protocol';

export const nameOf = ({ room }: RoomSnapshot, member: string | null | undefined): string =>
  room.members.find(({ id }) => id === member)?.name ?? '';

export const isHere = ({ room }: RoomSnapshot, member: string | null | undefined): boolean =>
  room.members.some(({ id, connected }) => id === member && connected);

export const isUnfinished = ({ view, outcome }: RoomSnapshot): boolean => view !== null && !outcome;

/** The id of the game that is raced, if that id is a race's. */
export const racedIn = ({ server }: RoomSnapshot, id: string | null): string | undefined =>
  server.games.find((game) => game.id === id)?.raceOf;

/** The id of that game's race, if the server has one. */
export const raceOf = ({ server }: RoomSnapshot, id: string | undefined): string | undefined =>
  server.games.find((game) => id !== undefined && game.raceOf === id)?.id;

/** The game whose screens draw that game or race. */
export const entryFor = (
  games: GameEntry[],
  snapshot: RoomSnapshot,
  id: string | null,
): GameEntry | undefined => games.find((entry) => entry.id === (racedIn(snapshot, id) ?? id));

/** The seats in this match that nobody is here to play. A race waits for nobody. */
export const emptySeats = (snapshot: RoomSnapshot): number[] =>
  snapshot.room.seats.flatMap(({ member, computer }, seat) =>
    snapshot.outcome ||
    racedIn(snapshot, snapshot.room.playing) ||
    computer ||
    isHere(snapshot, member)
      ? []
      : [seat],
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
  const lineUp = snapshot.room.lineUp.filter(({ isGuest }) => !(isGuest && game?.raceOf));
  return game ? seatedOf(lineUp, game) : lineUp;
}

export const computerLevels = ({ server }: RoomSnapshot, game: string | null): number[] =>
  Array.from(
    { length: server.games.find(({ id }) => id === game)?.computerLevels ?? 0 },
    (_, at) => at + 1,
  );
