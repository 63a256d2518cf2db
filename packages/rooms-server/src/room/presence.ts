import { ok, refuse, type Result } from '@parlour/core';
import {
  actingHost,
  isConnected,
  isMember,
  isOccupied,
  type Link,
  type RoomRecord,
} from './record.ts';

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

/** Notes who has just gone, and who is back. */
export function settleAbsences(room: RoomRecord, now: number): RoomRecord {
  const here = new Set(room.links.map(({ member, socket }) => (socket === null ? null : member)));
  const members = room.members.map((member) => {
    const isHere = here.has(member.id);
    if (isHere === (member.awaySince === null)) {
      return member;
    }
    return isHere
      ? { ...member, awaySince: null, mayLackToken: undefined }
      : { ...member, awaySince: now };
  });
  return members.some((member, at) => member !== room.members[at]) ? { ...room, members } : room;
}

/** Finds a stand-in for a host who is away, ends that on their return, and replaces one who left. Nobody stands in for a teacher. */
export function settleHost(room: RoomRecord, now: number): RoomRecord {
  const { members, host, standIn, hostAwaySince } = room;
  if (room.classroom) {
    return room;
  }
  const firstHere = (): string | undefined => members.find(({ id }) => isConnected(room, id))?.id;
  if (!isMember(room, host)) {
    const successor = firstHere() ?? members[0]?.id;
    return successor ? { ...room, host: successor, standIn: null, hostAwaySince: null } : room;
  }
  if (standIn !== null && isConnected(room, host)) {
    return { ...room, standIn: null, hostAwaySince: null };
  }
  if (standIn !== null && !isMember(room, standIn)) {
    return { ...room, standIn: firstHere() ?? null, hostAwaySince: null };
  }
  if (isConnected(room, actingHost(room)) || !isOccupied(room)) {
    return hostAwaySince === null ? room : { ...room, hostAwaySince: null };
  }
  if (now < (hostAwaySince ?? now) + HOST_GRACE_MS) {
    return hostAwaySince === null ? { ...room, hostAwaySince: now } : room;
  }
  return { ...room, standIn: firstHere() ?? null, hostAwaySince: null };
}
