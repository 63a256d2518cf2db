import { refuse, type Result } from '@parlour/core';
import type { HostMove } from '@parlour/core/host';
import { playAsHost, type Change } from '../room/active-match.ts';
import type { Games, RoomRecord } from '../room/record.ts';
import { ABSENT_MS, latecomers, raceIn } from './racers.ts';

/** By seat, the wall time from which each racer who has gone counts as absent. */
function absences({ active, members }: RoomRecord): Map<number, number> {
  const found = new Map<number, number>();
  for (const { id, awaySince } of members) {
    const seat =
      awaySince === null ? -1 : (active?.seats.findIndex(({ member }) => member === id) ?? -1);
    if (active?.race && seat >= 0) {
      // While the server is down or the race is paused, nobody is missing anything.
      const since =
        active.runningSince === null ? Infinity : Math.max(awaySince ?? 0, active.race.resumedAt);
      found.set(seat, since + ABSENT_MS);
    }
  }
  return found;
}

/** The wall time at which the next racer becomes absent, or `Infinity`. */
export function nextAbsence(room: RoomRecord): number {
  const race = raceIn(room);
  return race?.endedAt === null && !room.active?.trouble
    ? Math.min(...[...absences(room)].flatMap(([seat, at]) => (race.away.includes(seat) ? [] : at)))
    : Infinity;
}

/** Seats latecomers, and tells the race who has come and gone. `null` if it knows already. */
export function tellPresence(room: RoomRecord, games: Games, now: number): Change | null {
  const { active, classroom } = room;
  const race = raceIn(room);
  if (!active || race?.endedAt !== null || active.trouble) {
    return null;
  }
  const seats = [...active.seats, ...latecomers(room, active.seats)];
  const left = [...seats.keys()].filter((at) => seats[at]?.member === null && !seats[at].computer);
  const absent = [...absences(room)].flatMap(([seat, at]) =>
    at <= now || race.away.includes(seat) ? seat : [],
  );
  // A pupil who is removed for their name must not stay on the projector.
  const [away, withdrawn] = classroom ? [absent, left] : [[...absent, ...left], []];
  const isKnown =
    seats.length === race.copies.length &&
    String(away) === String(race.away) &&
    String(withdrawn) === String(race.withdrawn);
  if (isKnown) {
    return null;
  }
  const move: HostMove = { type: 'race/presence', taken: seats.length, away, withdrawn };
  const told = playAsHost({ ...room, active: { ...active, seats } }, games, move);
  return told.ok ? told.value : null;
}

export function finishRace(room: RoomRecord, games: Games): Result<Change> {
  const { active } = room;
  if (!active?.race) {
    return refuse(active ? 'not-a-race' : 'no-match');
  }
  const move: HostMove = { type: 'race/finish' };
  return playAsHost({ ...room, active: { ...active, paused: false } }, games, move);
}
