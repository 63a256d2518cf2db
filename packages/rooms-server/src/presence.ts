import type { Link, RoomRecord } from './record.ts';
import { isConnected, isOccupied } from './record.ts';

/** Long enough for a reload, or a glance at another app. */
export const HOST_GRACE_MS = 10_000;
const LINKS_PER_MEMBER = 8;

/** Gives a client its new socket, and so silences its old one. */
export function link(room: RoomRecord, arrival: Omit<Link, 'applied'>): RoomRecord {
  const isSame = ({ client, member }: Link): boolean =>
    client === arrival.client && member === arrival.member;
  const applied = room.links.find(isSame)?.applied ?? 0;
  const others = room.links.filter((each) => !isSame(each));
  const own = others.filter(({ member }) => member === arrival.member);
  const surplus =
    own.length < LINKS_PER_MEMBER ? null : (own.find(({ socket }) => !socket) ?? own[0]);
  return {
    ...room,
    links: [...others.filter((each) => each !== surplus), { ...arrival, applied }],
  };
}

export function unlink(room: RoomRecord, isGone: (link: Link) => boolean): RoomRecord {
  const goes = (each: Link): boolean => each.socket !== null && isGone(each);
  return room.links.some(goes)
    ? { ...room, links: room.links.map((each) => (goes(each) ? { ...each, socket: null } : each)) }
    : room;
}

/** Passes the host's role on once they have left, or been away too long. */
export function settleHost(room: RoomRecord, now: number): RoomRecord {
  const { members, host, hostAwaySince } = room;
  const isMember = members.some(({ id }) => id === host);
  if (isMember && (isConnected(room, host) || !isOccupied(room))) {
    return hostAwaySince === null ? room : { ...room, hostAwaySince: null };
  }
  if (isMember && now < (hostAwaySince ?? now) + HOST_GRACE_MS) {
    return hostAwaySince === null ? { ...room, hostAwaySince: now } : room;
  }
  const heir = members.find(({ id }) => isConnected(room, id)) ?? members[0];
  return heir ? { ...room, host: heir.id, hostAwaySince: null } : room;
}
