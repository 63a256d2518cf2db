import type { Actor, Outcome, Seat } from '@parlour/core';
import { deadline, defaultSeat } from '@parlour/core/host';
import type { Frame, RoomInfo } from '@parlour/rooms/protocol';
import {
  actingHost,
  isConnected,
  isMember,
  seatsOf,
  type Games,
  type Occupant,
  type RoomRecord,
} from './record.ts';
import { matchTime, playing } from './active-match.ts';

/** All that is asked of a game about one position, asked once. */
export interface Position {
  views: Map<Seat | null, unknown>;
  waitingFor: Actor[];
  outcome: Outcome | null;
  /** In match time. */
  dueAt: number | null;
  /** Why there is nothing to show, if there is a match. */
  fault: string | null;
}

export const noPosition = (fault: string | null): Position => ({
  views: new Map(),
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
  for (const { id } of room.members) {
    const viewer = defaultSeat(seatsOf(room, id), waitingFor);
    if (!views.has(viewer)) {
      views.set(viewer, game.view(state, viewer));
    }
  }
  return {
    views,
    waitingFor,
    outcome: game.outcome(state),
    dueAt: deadline(game, active.match),
    fault: null,
  };
}

function playerOf(
  { members }: RoomRecord,
  { member, own, computer }: Occupant,
): RoomInfo['seats'][number] {
  const { name = '', colour = 0 } = own ?? members.find(({ id }) => id === member) ?? {};
  return { name, colour, computer, member };
}

/** Built field by field, so that nothing new in a record is ever sent by accident. */
export function infoOf(room: RoomRecord, { fault }: Position): RoomInfo {
  const { code, host, standIn, locked, chosen, active } = room;
  return {
    code,
    members: room.members.map(({ id, name, colour }) => ({
      id,
      name,
      colour,
      connected: isConnected(room, id),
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
  };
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
  const { views, waitingFor, outcome } = position;
  const seats = seatsOf(room, member);
  return {
    number: room.revision,
    room: info,
    settings: member === actingHost(room) ? room.settings : NO_SETTINGS,
    match: {
      view: views.get(defaultSeat(seats, waitingFor)) ?? null,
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
