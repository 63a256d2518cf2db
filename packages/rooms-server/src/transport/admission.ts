import { ok, refuse, type Result } from '@parlour/core';
import { readCode, type Hello, type Welcome } from '@parlour/rooms/protocol';
import { NO_CHANGE } from '../room/stored-room.ts';
import type { Context } from '../context.ts';
import { hasTokens, type Usage } from './usage.ts';
import { addProjector, openClass } from '../class/classroom.ts';
import { pupilName } from '../class/names.ts';
import type { Client, RoomSocket } from '../room/audience.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { addMember, findMember, undoJoin, wasRemoved, withAccount } from '../room/members.ts';
import { link } from '../room/presence.ts';
import { emptyRoom, type RoomRecord } from '../room/record.ts';
import { readName } from './schemas.ts';
import { hashToken, isPassword, newCode, randomText } from '../secrets.ts';
import { signIn, type Account } from '../site/accounts.ts';

const MOST_CODES_TRIED = 20;
const GUESSES = ['bad-code', 'no-such-room', 'wrong-token', 'wrong-password'];

export interface Arrival {
  context: Context;
  roomAt(code: string): LiveRoom;
  socket: RoomSocket;
  usage: Usage;
  hello: Hello;
  /** Who the site says that this is. */
  account?: Account;
  /** Called in the same instant as the socket becomes a client, so that it misses no frame. */
  onWelcome(room: LiveRoom, client: Client, welcome: Welcome): void;
}

/** Links the socket to the member who has that account or token, once `admit` has let them in. */
function enter(
  arrival: Arrival,
  code: string,
  token: string,
  admit: (room: RoomRecord) => Result<RoomRecord>,
  blank?: RoomRecord,
): Promise<Result<null>> {
  const { context, socket, hello, account } = arrival;
  const live = arrival.roomAt(code);
  const tokenHash = hashToken(token);
  const isNew = token !== hello.token;
  let member = '';
  return live.edit(
    (room) => {
      const admitted = socket.connected ? admit(room) : refuse('unreachable');
      if (!admitted.ok) {
        return admitted;
      }
      member = findMember(admitted.value, tokenHash, account?.id)?.id ?? '';
      const named = account ? withAccount(admitted.value, member, account) : admitted.value;
      const arriving = {
        client: hello.client,
        member,
        socket: socket.id,
        process: context.process,
      };
      const linked = member ? link(named, arriving) : refuse('wrong-token');
      return linked.ok ? ok({ room: linked.value }) : linked;
    },
    (result) => {
      const frame = result.ok && live.audience.frameFor(member);
      if (frame && socket.connected) {
        const client = { socket, member, frame };
        const { applied } = live.record?.links.find((each) => each.socket === socket.id) ?? {};
        live.clients.add(client);
        arrival.onWelcome(live, client, {
          token,
          me: member,
          server: context.serverInfo(),
          frame,
          applied,
        });
      } else if (frame) {
        void live.dropStaleLinks(isNew ? (room) => undoJoin(room, member, false) : undefined);
      }
    },
    blank,
  );
}

async function create(arrival: Arrival, name: string): Promise<Result<null>> {
  if (!arrival.usage.rooms.tryRemoveTokens(1)) {
    return refuse('too-many-rooms');
  }
  const token = randomText(24);
  const founder = { name, tokenHash: hashToken(token) };
  const found = (room: RoomRecord): Result<RoomRecord> =>
    arrival.hello.classroom
      ? ok(openClass(room, founder))
      : addMember(room, arrival.context.games, founder, 1);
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

async function join(arrival: Arrival, code: string, name: Result<string>): Promise<Result<null>> {
  const { games, limits } = arrival.context;
  const { password, formerToken, projector } = arrival.hello;
  let proven: string | null = null;
  if (password) {
    const live = arrival.roomAt(code);
    await live.edit(NO_CHANGE);
    const hash = live.record?.passwordHash;
    proven = hash && (await isPassword(password, hash)) ? hash : null;
  }
  const token = randomText(24);
  const formerTokenHash = formerToken && hashToken(formerToken);
  const newcomer = {
    name: name.ok ? name.value : '',
    tokenHash: hashToken(token),
    formerTokenHash,
    account: arrival.account?.id,
  };
  return enter(arrival, code, token, (room) => {
    // Once all have left, nobody could unlock it or hand out its password.
    if (room.members.length === 0) {
      return refuse('no-such-room');
    }
    if (!name.ok && !room.classroom && !projector) {
      return name;
    }
    if (!projector && findMember(room, newcomer.tokenHash, newcomer.account)) {
      return ok(room);
    }
    if (wasRemoved(room, newcomer)) {
      return refuse('removed');
    }
    if (room.locked) {
      return refuse('room-locked');
    }
    if (room.passwordHash !== null && room.passwordHash !== proven) {
      return refuse(password ? 'wrong-password' : 'password-needed');
    }
    if (projector) {
      return addProjector(room, newcomer.tokenHash);
    }
    const given =
      room.classroom && !newcomer.account ? pupilName(room, room.classroom, name) : name;
    return given.ok
      ? addMember(room, games, { ...newcomer, name: given.value }, limits.membersPerRoom)
      : given;
  });
}

/** Creates a room, joins one, or returns to a seat. */
async function findPlace(arrival: Arrival): Promise<Result<null>> {
  const { hello, usage, account } = arrival;
  const { token } = hello;
  const name = account ? ok(account.name) : readName(hello.name);
  if (hello.code === undefined) {
    return name.ok ? create(arrival, name.value) : name;
  }
  const code = readCode(hello.code);
  function counted(result: Result<null>): Result<null> {
    const isGuess = !result.ok && GUESSES.includes(result.reason);
    return isGuess && !usage.wrongTries.tryRemoveTokens(1) ? refuse('too-many-tries') : result;
  }
  if (!code) {
    return counted(refuse('bad-code'));
  }
  // A right token always gets in, whatever its neighbours have been guessing.
  if (token !== undefined) {
    return counted(await enter(arrival, code, token, ok));
  }
  return usage.joins(async () =>
    hasTokens(usage.wrongTries)
      ? counted(await join(arrival, code, name))
      : refuse('too-many-tries'),
  );
}

/** Where the site has accounts, it is asked first: a stranger learns nothing, not even which codes exist. */
export async function admit(arrival: Arrival): Promise<Result<null>> {
  const { context, socket, hello } = arrival;
  if (!context.authenticate) {
    return findPlace(arrival);
  }
  const account = await signIn(context.authenticate, {
    headers: socket.request.headers,
    auth: hello.auth,
  });
  return account.ok ? findPlace({ ...arrival, account: account.value }) : account;
}
