import { ok, refuse, type Result } from '@parlour/core';
import { MOST_PLAYERS } from '@parlour/rooms/protocol';
import { isSameName } from '../class/names.ts';
import type { Account } from '../site/accounts.ts';
import { isUnfinished } from './active-match.ts';
import { addPlayer, freeColour } from './line-up.ts';
import { seatsOf, type Games, type MemberRecord, type RoomRecord } from './record.ts';
import { takeVacantSeat, vacateSeats } from './seats.ts';

/** Someone away this long gives way to a newcomer who would otherwise find no place. */
const LONG_GONE_MS = 60_000;
const MOST_REMOVED = 200;

export interface Newcomer extends Pick<MemberRecord, 'name' | 'tokenHash' | 'account'> {
  /** Of a token that their device had for this room before. */
  formerTokenHash?: string;
}

/** Without accounts, a person is known only by their device and their name. In a class the name may be another child's. */
export const wasRemoved = ({ removed, classroom }: RoomRecord, newcomer: Newcomer): boolean =>
  removed.some(({ name, tokenHash, account }) =>
    account && newcomer.account
      ? account === newcomer.account
      : tokenHash === newcomer.formerTokenHash || (!classroom && isSameName(name, newcomer.name)),
  );

/** The member who has that account, or else that token. Another account's token opens nothing. */
export function findMember(
  { members }: RoomRecord,
  tokenHash: string,
  account?: string,
): MemberRecord | undefined {
  const holder = members.find((member) => member.tokenHash === tokenHash);
  // A projector may be signed in as the teacher, and must not be taken for them.
  if (account === undefined || holder?.role === 'projector') {
    return holder;
  }
  const own = members.find((member) => member.account === account);
  // A member from before the site had accounts is still known by their token.
  return holder?.account && holder !== own ? undefined : (own ?? holder);
}

/** Gives a member their account, and the name that it has now. */
export const withAccount = (
  room: RoomRecord,
  member: string,
  { id, name }: Account,
): RoomRecord => ({
  ...room,
  members: room.members.map((each) =>
    each.id === member && each.role !== 'projector' ? { ...each, account: id, name } : each,
  ),
});

export function dropMember(room: RoomRecord, leaver: MemberRecord): RoomRecord {
  const { id } = leaver;
  return {
    ...vacateSeats(room, leaver),
    members: room.members.filter((member) => member.id !== id),
    links: room.links.filter(({ member }) => member !== id),
    lineUp: room.lineUp.filter(({ member }) => member !== id),
  };
}

/** Drops a member, and keeps them out. */
export function removeMember(room: RoomRecord, member: MemberRecord): RoomRecord {
  const { id, name, tokenHash, account } = member;
  const removed = [...room.removed, { id, name, tokenHash, account }].slice(-MOST_REMOVED);
  return { ...dropMember(room, member), removed };
}

/** Those who can give way to a newcomer: first the joins that were cut off, then the longest gone. */
function absentees(room: RoomRecord, games: Games, now: number): MemberRecord[] {
  const goneAt = ({ mayLackToken, awaySince }: MemberRecord): number =>
    mayLackToken ? 0 : (awaySince ?? now);
  const isPlaying = ({ id, mayLackToken }: MemberRecord): boolean =>
    !mayLackToken && seatsOf(room, id).length > 0 && isUnfinished(room, games);
  return room.members
    .filter(
      (member) => member.id !== room.host && !member.role && now - goneAt(member) >= LONG_GONE_MS,
    )
    .filter((member) => !isPlaying(member))
    .sort((one, other) => goneAt(one) - goneAt(other));
}

/** Frees a place in a full room, and another in a full line-up, if anyone can give way. */
function makeWay(room: RoomRecord, absent: MemberRecord[], mostMembers: number): RoomRecord {
  const excess = Math.max(room.members.length + 1 - mostMembers, 0);
  const next = absent.slice(0, excess).reduce(dropMember, room);
  const { lineUp } = next;
  const [idle] = absent.flatMap(({ id }) => lineUp.filter(({ member }) => member === id));
  return lineUp.length < MOST_PLAYERS
    ? next
    : { ...next, lineUp: lineUp.filter((player) => player !== idle) };
}

/** A newcomer joins the line-up if it has room, and takes a seat that someone has left. */
export function addMember(
  before: RoomRecord,
  games: Games,
  { name, tokenHash }: Newcomer,
  limit: number,
): Result<RoomRecord> {
  const mostMembers = limit + before.members.filter(({ role }) => role).length;
  const retried = before.members
    .filter((member) => member.mayLackToken && member.name === name && member.id !== before.host)
    .reduce(dropMember, before);
  const room = makeWay(retried, absentees(retried, games, Date.now()), mostMembers);
  if (room.members.length >= mostMembers) {
    return refuse('room-full');
  }
  const lastId = room.lastId + 1;
  const member = { id: `m${lastId}`, name, tokenHash, colour: freeColour(room), awaySince: null };
  const player = { member: member.id, own: null, computer: null };
  const joined = { ...room, lastId, members: [...room.members, member] };
  const inLine = addPlayer(joined, player);
  return ok(takeVacantSeat(inLine.ok ? inLine.value : joined, games, player));
}

/**
 * Deals with a newcomer whose socket went before it showed any sign of having its token. One who
 * `mayReturn` is only marked, to give way when their place is needed.
 */
export function undoJoin(room: RoomRecord, id: string, mayReturn: boolean): RoomRecord {
  const member = room.members.find((each) => each.id === id);
  const links = room.links.filter((link) => link.member === id);
  // An account needs no token, and any other socket came with it.
  if (!member || member.account || links.length > 1 || links[0]?.socket) {
    return room;
  }
  return mayReturn
    ? {
        ...room,
        members: room.members.map((each) =>
          each === member ? { ...each, mayLackToken: true } : each,
        ),
      }
    : dropMember(room, member);
}
