import { ok, refuse, type Result } from '@parlour/core';
import { isConnected, isOccupied, type Link, type RoomRecord } from './record.ts';

/** Long enough for a reload, or a glance at another app. */
export const HOST_GRACE_MS = 10_000;
const LINKS_PER_MEMBER = 8;

/** Gives a client its new socket, and so silences its old one. */
export function link(room: RoomRecord, arrival: Omit<Link, 'applied'>): Result<RoomRecord> {
  const own = room.links.filter(({ member }) => member === arrival.member);
  const known = own.find(({ client }) => client === arrival.client);
  const isFull = !known && own.length >= LINKS_PER_MEMBER;
  const replaced = isFull ? own.find(({ socket }) => socket === null) : known;
  if (isFull && !replaced) {
    return refuse('too-many-connections');
  }
  const others = room.links.filter((each) => each !== replaced);
  return ok({ ...room, links: [...others, { ...arrival, applied: known?.applied ?? 0 }] });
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
  const successor = members.find(({ id }) => isConnected(room, id)) ?? members[0];
  return successor ? { ...room, host: successor.id, hostAwaySince: null } : room;
}
