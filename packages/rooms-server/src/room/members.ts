import { ok, refuse, type Result } from '@parlour/core';
import { MOST_PLAYERS } from '@parlour/rooms/protocol';
import type { LineUpEntry, MemberRecord, RoomRecord } from './record.ts';

const COLOURS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The least used, so that players differ for as long as they can. */
export function freeColour({ members, lineUp }: RoomRecord): number {
  const used = [...members, ...lineUp.map(({ own }) => own)].map((each) => each?.colour);
  const uses = (colour: number): number => used.filter((each) => each === colour).length;
  return COLOURS.reduce((best, colour) => (uses(colour) < uses(best) ? colour : best));
}

export function addPlayer(room: RoomRecord, player: Omit<LineUpEntry, 'id'>): Result<RoomRecord> {
  if (room.lineUp.length >= MOST_PLAYERS) {
    return refuse('no-free-seat');
  }
  if (!player.own && room.lineUp.some(({ member, own }) => member === player.member && !own)) {
    return refuse('already-seated');
  }
  const lastId = room.lastId + 1;
  return ok({ ...room, lastId, lineUp: [...room.lineUp, { id: `p${lastId}`, ...player }] });
}

export function seat(room: RoomRecord, at: number, player: Omit<LineUpEntry, 'id'>): RoomRecord {
  const { active } = room;
  return active
    ? {
        ...room,
        active: { ...active, seats: active.seats.map((old, each) => (each === at ? player : old)) },
      }
    : room;
}

/** A newcomer joins the line-up if it has room, and takes a seat that someone has left. */
export function addMember(
  room: RoomRecord,
  newcomer: Pick<MemberRecord, 'name' | 'tokenHash'>,
): RoomRecord {
  const lastId = room.lastId + 1;
  const member = { ...newcomer, id: `m${lastId}`, colour: freeColour(room) };
  const player = { member: member.id, own: null, computer: null };
  const joined = { ...room, lastId, members: [...room.members, member] };
  const inLine = addPlayer(joined, player);
  const vacant =
    room.active?.seats.findIndex((each) => each.member === null && !each.computer) ?? -1;
  const next = inLine.ok ? inLine.value : joined;
  return vacant < 0 ? next : seat(next, vacant, player);
}

/** Their seats stay in the match under their names, for someone else to take. */
export function removeMember(room: RoomRecord, id: string): Result<RoomRecord> {
  const leaver = room.members.find((member) => member.id === id);
  if (!leaver) {
    return refuse('no-such-member');
  }
  const { name, colour } = leaver;
  const { active } = room;
  return ok({
    ...room,
    members: room.members.filter((member) => member !== leaver),
    links: room.links.filter(({ member }) => member !== id),
    lineUp: room.lineUp.filter(({ member }) => member !== id),
    active: active && {
      ...active,
      seats: active.seats.map((player) =>
        player.member === id
          ? { ...player, member: null, own: player.own ?? { name, colour } }
          : player,
      ),
    },
  });
}
