import type { Actor, Outcome, RaceView, Seat } from '@parlour/core';
import { deadline, defaultSeat, standingsFor } from '@parlour/core/host';
import type { Frame, RoomInfo } from '@parlour/rooms/protocol';
import { raceIn } from '../race/racers.ts';
import {
  actingHost,
  isMember,
  seatsOf,
  type Games,
  type Occupant,
  type RoomRecord,
} from './record.ts';
import { matchTime, playing } from './active-match.ts';

/** All that is asked of a game about one position, asked once. */
export interface Position {
  /** A race's views are made only when they are sent, and so may throw here. */
  viewFor(seat: Seat | null): unknown;
  waitingFor: Actor[];
  outcome: Outcome | null;
  /** In match time. */
  dueAt: number | null;
  /** Why there is nothing to show, if there is a match. */
  fault: string | null;
}

export const noPosition = (fault: string | null): Position => ({
  viewFor: () => null,
  waitingFor: [],
  outcome: null,
  dueAt: null,
  fault,
});

/** The game may throw. */
export function positionOf(room: RoomRecord, games: Games): Position {
  const current = playing(room, games);
  if (!current.ok) {
    return noPosition(room.active && current.reason);
  }
  const { game, active } = current.value;
  const { state } = active.match;
  const waitingFor = game.waitingFor(state);
  const views = new Map<Seat | null, unknown>();
  function viewFor(viewer: Seat | null): unknown {
    if (!views.has(viewer)) {
      views.set(viewer, game.view(state, viewer));
    }
    return views.get(viewer);
  }
  if (!active.race) {
    room.members.forEach(({ id }) => viewFor(defaultSeat(seatsOf(room, id), waitingFor)));
  }
  return {
    viewFor,
    waitingFor,
    outcome: game.outcome(state),
    dueAt: deadline(game, active.match),
    fault: null,
  };
}

export function playerOf(
  { members }: RoomRecord,
  { member, own, computer }: Occupant,
): RoomInfo['seats'][number] {
  const { name = '', colour = 0 } = own ?? members.find(({ id }) => id === member) ?? {};
  return { name, colour, computer, member };
}

/** Built field by field, so that nothing new in a record is ever sent by accident. */
export function infoOf(room: RoomRecord, { fault }: Position): RoomInfo {
  const { code, host, standIn, locked, chosen, active, classroom } = room;
  const connected = new Set(room.links.map(({ member, socket }) => socket && member));
  return {
    code,
    members: room.members.map(({ id, name, colour, role }) => ({
      id,
      name,
      colour,
      connected: connected.has(id),
      ...(role && { role }),
    })),
    host: actingHost(room),
    absentHost: standIn === null ? null : host,
    removed: room.removed.map(({ id, name }) => ({ id, name })),
    rematchRequests: active?.rematchRequests?.filter((id) => isMember(room, id)) ?? [],
    locked,
    hasPassword: room.passwordHash !== null,
    lineUp: room.lineUp.map((entry) => ({
      id: entry.id,
      isGuest: entry.member !== null && entry.own !== null,
      ...playerOf(room, entry),
    })),
    chosen,
    playing: active?.match.game ?? null,
    seats:
      active?.seats.map((seat) => ({
        ...playerOf(room, seat),
        givenFrom: seat.givenFrom?.member ?? null,
      })) ?? [],
    trouble: fault ?? active?.trouble ?? null,
    endsAt: raceIn(room)?.endsAt ?? null,
    tally: room.tally ?? [],
    classroom: classroom ? { ...classroom, rounds: room.results?.length ?? 0 } : null,
  };
}

/** What all but a teacher are told: no class list, and no name of anyone who was removed. */
export const withoutTeachersPart = (info: RoomInfo): RoomInfo =>
  info.classroom
    ? {
        ...info,
        removed: [],
        seats: info.seats.map((seat) => (seat.member ? seat : { ...seat, name: '' })),
        classroom: { ...info.classroom, list: [], nicknames: null },
      }
    : info;

/** In a class, only the teacher sees how everyone is doing. */
function viewOf(room: RoomRecord, position: Position, member: string, seat: Seat | null): unknown {
  const view = position.viewFor(seat) ?? null;
  if (!room.classroom || member === room.host || view === null) {
    return view;
  }
  const race = raceIn(room);
  if (race) {
    return { own: (view as RaceView).own, standings: standingsFor(race, seat) };
  }
  return room.members.some(({ id, role }) => id === member && role) ? null : view;
}

const NO_SETTINGS = {};

export function frameFor(
  room: RoomRecord,
  position: Position,
  info: RoomInfo,
  member: string,
  now: number,
): Frame {
  const { active, round } = room;
  const { outcome } = position;
  const seats = seatsOf(room, member);
  // Whom else a race waits for is in its standings, for those who may know.
  const waitingFor = active?.race
    ? position.waitingFor.filter((actor) => actor === seats[0])
    : position.waitingFor;
  return {
    number: room.revision,
    room: info,
    settings: member === actingHost(room) ? room.settings : NO_SETTINGS,
    match: {
      view: viewOf(room, position, member, defaultSeat(seats, waitingFor)),
      revision: room.earlierRevisions + (active?.match.revision ?? 0),
      round,
      outcome,
      waitingFor,
      seats,
      now: active ? matchTime(active, now) : 0,
      paused: active?.runningSince === null,
    },
  };
}
