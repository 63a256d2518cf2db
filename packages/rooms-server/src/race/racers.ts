import { MOST_RACERS, type RaceState } from '@parlour/core';
import type { Occupant, RoomRecord } from '../room/record.ts';

/** A racer who has been gone this long is not waited for. */
export const ABSENT_MS = 60_000;

export const raceIn = ({ active }: RoomRecord): RaceState | null =>
  active?.race ? (active.match.state as RaceState) : null;

const seatFor = (member: string): Occupant => ({ member, own: null, computer: null });

/**
 * A race has room for more than the line-up, so it seats every member who has not chosen to watch.
 * It seats no guests: one device would see two copies.
 */
export function racersOf(room: RoomRecord, computerLevels: number, now: number): Occupant[] {
  const people = room.members
    .filter(
      ({ role, watches, awaySince }) => !role && !watches && now - (awaySince ?? now) < ABSENT_MS,
    )
    .map(({ id }) => seatFor(id));
  const computers = room.lineUp
    .filter(({ computer }) => computer && computer <= computerLevels)
    .map(({ member, own, computer }) => ({ member, own, computer }));
  return [...people, ...computers].slice(0, MOST_RACERS);
}

/** Those who are here and have no seat, as far as there are spare ones. */
export function latecomers({ members }: RoomRecord, seats: Occupant[]): Occupant[] {
  const seated = new Set(seats.map(({ member }) => member));
  return members
    .filter(
      ({ id, role, watches, awaySince }) =>
        !role && !watches && awaySince === null && !seated.has(id),
    )
    .slice(0, MOST_RACERS - seats.length)
    .map(({ id }) => seatFor(id));
}
