import { ok, refuse, type Result } from '@parlour/core';
import type { Request } from '@parlour/rooms/protocol';
import { isUnfinished, playing } from './active-match.ts';
import {
  actingHost,
  isConnected,
  seatsOf,
  type Games,
  type MemberRecord,
  type Occupant,
  type RoomRecord,
  type SeatRecord,
} from './record.ts';

type Assign = Extract<Request, { type: 'assign' }>;

const isVacant = ({ member, computer }: Occupant): boolean => member === null && !computer;

function mapSeats(
  room: RoomRecord,
  change: (seat: SeatRecord, at: number) => SeatRecord,
): RoomRecord {
  const { active } = room;
  return active ? { ...room, active: { ...active, seats: active.seats.map(change) } } : room;
}

/** Their seats stay in the match under their names, for someone else to take. */
export const vacateSeats = (
  room: RoomRecord,
  { id, name, colour, account }: MemberRecord,
): RoomRecord =>
  mapSeats(room, (seat) => {
    if (seat.member === id) {
      const leftBy = seat.own ? undefined : account;
      return { ...seat, member: null, own: seat.own ?? { name, colour }, leftBy };
    }
    return seat.givenFrom?.member === id ? { ...seat, givenFrom: undefined } : seat;
  });

/** The seats of a finished match stay as they are, since the result names them. So do a race's, which has spare ones. */
export function takeVacantSeat(room: RoomRecord, games: Games, player: Occupant): RoomRecord {
  const vacant = room.active?.seats.findIndex(isVacant) ?? -1;
  return vacant >= 0 && !room.active?.race && isUnfinished(room, games)
    ? mapSeats(room, (seat, at) => (at === vacant ? { ...seat, ...player } : seat))
    : room;
}

/** Why that member may not give the seat to `to`, if they may not. `null` is a computer. */
function objection(
  room: RoomRecord,
  seat: SeatRecord,
  me: string,
  to: string | null,
): string | null {
  const isHost = me === actingHost(room);
  const isReturn = to !== null && to === seat.givenFrom?.member;
  if (isConnected(room, seat.member)) {
    return isReturn && (isHost || me === seat.member) ? null : 'seat-taken';
  }
  return isHost || (to === me && (isReturn || isVacant(seat))) ? null : 'host-only';
}

/** The seat once it has gone to a member or a computer. */
function reseated(room: RoomRecord, seat: SeatRecord, to: MemberRecord | number): SeatRecord {
  const { givenFrom: earlier, ...holder } = seat;
  const givenFrom = earlier ?? (holder.member === null ? undefined : holder);
  const colour = (holder.own ?? room.members.find(({ id }) => id === holder.member))?.colour ?? 0;
  if (typeof to === 'number') {
    return { member: null, own: { name: '', colour }, computer: to, givenFrom };
  }
  if (to.id === givenFrom?.member) {
    return givenFrom;
  }
  const own = seatsOf(room, to.id).length > 0 ? { name: to.name, colour } : null;
  return { member: to.id, own, computer: null, givenFrom };
}

export function assignSeat(
  room: RoomRecord,
  games: Games,
  me: string,
  { seat: at, computer, member = me }: Assign,
): Result<RoomRecord> {
  const current = playing(room, games);
  if (!current.ok) {
    return current;
  }
  const { active, agent } = current.value;
  const seat = active.seats[at];
  if (!seat || active.race) {
    return refuse(seat ? 'seat-taken' : 'bad-seat');
  }
  const reason = objection(room, seat, me, computer ? null : member);
  if (reason || !isUnfinished(room, games)) {
    return refuse(reason ?? 'match-over');
  }
  if (computer && computer > (agent?.levels ?? 0)) {
    return refuse('no-such-computer');
  }
  const to = computer ?? room.members.find(({ id }) => id === member);
  if (!to) {
    return refuse('no-such-member');
  }
  const trouble = active.trouble === 'agent-failed' ? null : active.trouble;
  return ok(
    mapSeats({ ...room, active: { ...active, trouble } }, (each) =>
      each === seat ? reseated(room, seat, to) : each,
    ),
  );
}
