import { ok, refuse, type Result } from '@parlour/core';
import { readCode, type Hello, type Welcome } from '@parlour/rooms/protocol';
import { NOTHING } from './alarms.ts';
import type { Context } from './context.ts';
import type { Visitor } from './limits.ts';
import type { Guest, LiveRoom, RoomSocket } from './live-room.ts';
import { addMember } from './members.ts';
import { link } from './presence.ts';
import { emptyRoom, type RoomRecord } from './record.ts';
import { readName } from './schemas.ts';
import { hashToken, isPassword, newCode, randomText } from './secrets.ts';

const MOST_CODES_TRIED = 20;
const GUESSES = ['bad-code', 'no-such-room', 'wrong-token', 'wrong-password'];

export interface Arrival {
  context: Context;
  roomAt(code: string): LiveRoom;
  socket: RoomSocket;
  visitor: Visitor;
  hello: Hello;
  /** Called in the same instant as the socket becomes a guest, so that it misses no frame. */
  onWelcome(room: LiveRoom, guest: Guest, welcome: Welcome): void;
}

/** Links the socket to the member who has that token, once `admit` has let them in. */
function enter(
  arrival: Arrival,
  code: string,
  token: string,
  admit: (room: RoomRecord) => Result<RoomRecord>,
  blank?: RoomRecord,
): Promise<Result<null>> {
  const { context, socket, hello } = arrival;
  const live = arrival.roomAt(code);
  const tokenHash = hashToken(token);
  let member = '';
  return live.edit(
    (room) => {
      const admitted = admit(room);
      if (!admitted.ok) {
        return admitted;
      }
      member = admitted.value.members.find((each) => each.tokenHash === tokenHash)?.id ?? '';
      const arriving = {
        client: hello.client,
        member,
        socket: socket.id,
        process: context.process,
      };
      const linked = member ? link(admitted.value, arriving) : refuse('wrong-token');
      return linked.ok ? ok({ room: linked.value }) : linked;
    },
    (result) => {
      const frame = result.ok && live.frameFor(member);
      if (frame && socket.connected) {
        const guest = { socket, member, frame };
        live.guests.add(guest);
        arrival.onWelcome(live, guest, { token, me: member, server: context.serverInfo(), frame });
      } else if (frame) {
        void live.tidy();
      }
    },
    blank,
  );
}

async function create(arrival: Arrival, name: string): Promise<Result<null>> {
  if (!arrival.visitor.rooms.take()) {
    return refuse('too-many-rooms');
  }
  const token = randomText(24);
  const found = (room: RoomRecord): Result<RoomRecord> =>
    ok(addMember(room, { name, tokenHash: hashToken(token) }));
  for (let tried = 0; tried < MOST_CODES_TRIED; tried += 1) {
    const code = newCode();
    const result = await enter(arrival, code, token, found, emptyRoom(code, Date.now()));
    if (result.ok) {
      arrival.context.log.info({ room: code }, 'Room created');
    }
    if (result.ok || result.reason !== 'code-taken') {
      return result;
    }
  }
  return refuse('server-fault');
}

async function join(arrival: Arrival, code: string, name: string): Promise<Result<null>> {
  const { password } = arrival.hello;
  let proven: string | null = null;
  if (password) {
    const live = arrival.roomAt(code);
    await live.edit(NOTHING);
    const hash = live.record?.passwordHash;
    proven = hash && (await isPassword(password, hash)) ? hash : null;
  }
  const token = randomText(24);
  return enter(arrival, code, token, (room) => {
    // Once all have left, nobody could unlock it or hand out its password.
    if (room.members.length === 0) {
      return refuse('no-such-room');
    }
    if (room.locked) {
      return refuse('room-locked');
    }
    if (room.passwordHash !== null && room.passwordHash !== proven) {
      return refuse(password ? 'wrong-password' : 'password-needed');
    }
    return room.members.length < arrival.context.limits.membersPerRoom
      ? ok(addMember(room, { name, tokenHash: hashToken(token) }))
      : refuse('room-full');
  });
}

/** Creates a room, joins one, or returns to a seat. */
export async function admit(arrival: Arrival): Promise<Result<null>> {
  const { hello, visitor } = arrival;
  const { token } = hello;
  const name = readName(hello.name);
  if (hello.code === undefined) {
    return name.ok ? create(arrival, name.value) : name;
  }
  // Paid in advance, so that guesses sent all at once are counted too.
  const isPaid = visitor.tries.take();
  const code = readCode(hello.code);
  let result: Result<null> = refuse('bad-code');
  // A right token always gets in, whatever its neighbours have been guessing.
  if (code && token !== undefined) {
    result = await enter(arrival, code, token, ok);
  } else if (code && isPaid) {
    result = name.ok ? await join(arrival, code, name.value) : name;
  }
  if (isPaid && (result.ok || !GUESSES.includes(result.reason))) {
    visitor.tries.giveBack();
  }
  return result.ok || isPaid ? result : refuse('too-many-tries');
}
