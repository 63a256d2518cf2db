import { ok, refuse, type Result } from '@parlour/core';
import type { ClassDoor, ClassResults, ClassSettings, Request } from '@parlour/rooms/protocol';
import { dropMember } from '../room/members.ts';
import type { MemberRecord, RoomRecord } from '../room/record.ts';
import { distinctName, freeNames } from './names.ts';

export const MOST_ROUNDS = 100;
const MOST_PROJECTORS = 4;

const NEW_CLASS: ClassSettings = {
  naming: 'handed-out',
  list: [],
  nicknames: null,
  abacus: {},
  sound: false,
};

const NOT_IN_CLASS = new Set<Request['type']>(['sit', 'assign', 'add-computer', 'hand-over']);

type Staff = Pick<MemberRecord, 'name' | 'tokenHash'>;

function addStaff(room: RoomRecord, staff: Staff, role: MemberRecord['role']): RoomRecord {
  const lastId = room.lastId + 1;
  const { name, tokenHash } = staff;
  const member = { id: `m${lastId}`, name, tokenHash, role, colour: 0, awaySince: null };
  return { ...room, lastId, members: [...room.members, member] };
}

export function openClass(blank: RoomRecord, teacher: Staff): RoomRecord {
  const room = addStaff({ ...blank, classroom: NEW_CLASS }, teacher, 'teacher');
  return { ...room, host: `m${room.lastId}` };
}

/** A class has no other host, so it ends with its teacher, and keeps nothing of its children. */
export const closeClass = (room: RoomRecord): RoomRecord => ({
  ...room,
  ...{ members: [], links: [], lineUp: [], removed: [], results: [] },
  classroom: NEW_CLASS,
});

export function addProjector(room: RoomRecord, tokenHash: string): Result<RoomRecord> {
  if (!room.classroom) {
    return refuse('not-a-class');
  }
  const projectors = room.members.filter(({ role }) => role === 'projector');
  const isFull = projectors.length >= MOST_PROJECTORS;
  const unused = isFull && projectors.find(({ awaySince }) => awaySince !== null);
  return isFull && !unused
    ? refuse('room-full')
    : ok(addStaff(unused ? dropMember(room, unused) : room, { name: '', tokenHash }, 'projector'));
}

/** Why a member of a class may not ask this, if they may not. */
export function objectionInClass(room: RoomRecord, me: string, { type }: Request): string | null {
  if (me === room.host) {
    return NOT_IN_CLASS.has(type) ? 'not-in-a-class' : null;
  }
  return type === 'move' || type === 'leave' ? null : 'host-only';
}

export function changeSettings(
  room: RoomRecord,
  given: Partial<ClassSettings>,
): Result<RoomRecord> {
  const { classroom } = room;
  if (!classroom) {
    return refuse('not-a-class');
  }
  const { naming = classroom.naming, nicknames = classroom.nicknames } = given;
  const { abacus = classroom.abacus, sound = classroom.sound } = given;
  const list = (given.list ?? classroom.list).reduce<string[]>(
    (names, name) => [...names, distinctName(name, names)],
    [],
  );
  return naming === 'list' && list.length === 0
    ? refuse('list-empty')
    : ok({ ...room, classroom: { naming, list, nicknames, abacus, sound } });
}

export function rename(room: RoomRecord, id: string, wanted: string): Result<RoomRecord> {
  const member = room.members.find((each) => each.id === id);
  if (!room.classroom || !member || member.account) {
    return refuse(
      !room.classroom ? 'not-a-class' : member ? 'name-from-account' : 'no-such-member',
    );
  }
  const others = room.members.flatMap((each) => (each === member || each.role ? [] : each.name));
  const name = distinctName(wanted, others);
  return ok({
    ...room,
    members: room.members.map((each) => (each === member ? { ...each, name } : each)),
  });
}

/** A class that is locked, or has a password, shows its list to nobody. */
export function doorOf(room: RoomRecord): ClassDoor | null {
  const { classroom, locked, passwordHash } = room;
  if (!classroom) {
    return null;
  }
  const isShut = locked || passwordHash !== null;
  return classroom.naming === 'list' && !isShut
    ? { naming: 'list', names: freeNames(room) }
    : { naming: classroom.naming === 'list' ? 'typed' : classroom.naming, names: [] };
}

export function resultsFor(room: RoomRecord | undefined, me: string): Result<ClassResults> {
  if (!room?.classroom || room.host !== me) {
    return refuse(room?.classroom ? 'host-only' : 'not-a-class');
  }
  const { results = [], members, classroom } = room;
  const children: ClassResults['children'] = [];
  const idFor = new Map<string, string>();
  for (const [id, then] of new Map(results.flatMap((round) => Object.entries(round.names)))) {
    const name = members.find((member) => member.id === id)?.name ?? then;
    // A name on the list is one child, who may have changed tablets between rounds.
    const earlier = classroom.list.includes(name) && children.find((child) => child.name === name);
    const isSame = earlier && !results.some(({ names }) => id in names && earlier.id in names);
    idFor.set(id, isSame ? earlier.id : id);
    if (!isSame) {
      children.push({
        id,
        name: distinctName(
          name,
          children.map((child) => child.name),
        ),
      });
    }
  }
  const rounds = results.map(({ game, attempts }) => ({
    game,
    attempts: attempts.map((each) => ({ ...each, child: idFor.get(each.child) ?? each.child })),
  }));
  return ok({ children, rounds });
}
