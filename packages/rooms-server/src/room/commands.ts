import { ok, refuse, type Result } from '@parlour/core';
import { defaultSeat } from '@parlour/core/host';
import type { Request } from '@parlour/rooms/protocol';
import {
  changeSettings,
  closeClass,
  MOST_ROUNDS,
  objectionInClass,
  rename,
} from '../class/classroom.ts';
import { countRace } from '../race/count.ts';
import { finishRace } from '../race/presence.ts';
import { addPlayer, freeColour } from './line-up.ts';
import { dropMember, removeMember } from './members.ts';
import { assignSeat } from './seats.ts';
import { actingHost, isMember, seatsOf, type Games, type RoomRecord } from './record.ts';
import {
  clearMatch,
  deal,
  isUnfinished,
  play,
  playing,
  skip,
  type Change,
} from './active-match.ts';

/** A request that changes a room. A password has been hashed by now. */
export type ChangeRequest = Exclude<Request, { type: 'history' | 'results' }>;

type Of<Type> = Extract<ChangeRequest, { type: Type }>;

const FOR_ANY_MEMBER = new Set<ChangeRequest['type']>([
  'move',
  'profile',
  'sit',
  'stand',
  'assign',
  'ask-rematch',
  'leave',
]);

function move(room: RoomRecord, games: Games, me: string, request: Of<'move'>): Result<Change> {
  const current = playing(room, games);
  if (!current.ok) {
    return current;
  }
  if ((request.round ?? room.round) !== room.round) {
    return refuse('match-over');
  }
  const { game, active } = current.value;
  const own = seatsOf(room, me);
  const by =
    request.seat ?? defaultSeat(own, own.length > 1 ? game.waitingFor(active.match.state) : []);
  return by !== null && own.includes(by)
    ? play(room, games, request.move, by)
    : refuse('not-your-seat');
}

function choose(
  room: RoomRecord,
  games: Games,
  request: Of<'choose' | 'start'>,
): Result<RoomRecord> {
  const hosted = games.get(request.game);
  if (!hosted) {
    return refuse('no-such-game');
  }
  const { game } = hosted;
  const remembered = Object.hasOwn(room.settings, game.id) ? room.settings[game.id] : {};
  const config = game.parseConfig(request.config === undefined ? remembered : request.config);
  if (!config.ok) {
    return config;
  }
  const chosen = {
    ...room,
    chosen: game.id,
    settings: { ...room.settings, [game.id]: config.value },
  };
  return request.type === 'start' ? deal(chosen, hosted, config.value) : ok(chosen);
}

function askRematch(room: RoomRecord, games: Games, me: string): Result<RoomRecord> {
  const { active } = room;
  if (!active || isUnfinished(room, games)) {
    return refuse(active ? 'match-not-over' : 'no-match');
  }
  const rematchRequests = [...new Set(active.rematchRequests).add(me)];
  return ok({ ...room, active: { ...active, rematchRequests } });
}

function remove(room: RoomRecord, me: string, id: string): Result<RoomRecord> {
  const member = room.members.find((each) => each.id === id);
  if (!member) {
    return refuse('no-such-member');
  }
  if (id === me) {
    return ok(member.role === 'teacher' ? closeClass(clearMatch(room)) : dropMember(room, member));
  }
  return id === room.host ? refuse('host-stays') : ok(removeMember(room, member));
}

/** A stand-in can pass on only their own part. */
function handOver(room: RoomRecord, me: string, to: string): Result<RoomRecord> {
  if (!isMember(room, to)) {
    return refuse('no-such-member');
  }
  return ok(
    me === room.host ? { ...room, host: to } : { ...room, standIn: to === room.host ? null : to },
  );
}

const setWatching = (room: RoomRecord, id: string | null, watches: boolean): RoomRecord => ({
  ...room,
  members: room.members.map((each) => (each.id === id ? { ...each, watches } : each)),
});

function command(
  room: RoomRecord,
  games: Games,
  me: string,
  request: Exclude<ChangeRequest, Of<'move' | 'finish'>>,
): Result<RoomRecord> {
  switch (request.type) {
    case 'choose':
    case 'start':
      return choose(room, games, request);
    case 'restart': {
      const current = playing(room, games);
      return current.ok
        ? deal(room, current.value, request.config ?? current.value.active.match.config)
        : current;
    }
    case 'pause':
    case 'resume':
      return room.active
        ? ok({ ...room, active: { ...room.active, paused: request.type === 'pause' } })
        : refuse('no-match');
    case 'skip':
      return skip(room, games);
    case 'lobby':
      return ok(clearMatch(room));
    case 'class-settings':
      return changeSettings(room, request);
    case 'rename':
      return rename(room, request.member, request.name);
    case 'assign':
      return assignSeat(room, games, me, request);
    case 'ask-rematch':
      return askRematch(room, games, me);
    case 'profile':
      if (
        room.members.some(
          ({ id, account, name }) => id === me && account && name !== (request.name ?? name),
        )
      ) {
        return refuse('name-from-account');
      }
      return ok({
        ...room,
        members: room.members.map((each) =>
          each.id === me
            ? { ...each, name: request.name ?? each.name, colour: request.colour ?? each.colour }
            : each,
        ),
      });
    case 'sit': {
      const own =
        request.name === undefined ? null : { name: request.name, colour: freeColour(room) };
      return addPlayer(own ? room : setWatching(room, me, false), {
        member: me,
        own,
        computer: null,
      });
    }
    case 'add-computer':
      return [...games.values()].some(({ agent }) => request.level <= (agent?.levels ?? 0))
        ? addPlayer(room, {
            member: null,
            own: { name: '', colour: freeColour(room) },
            computer: request.level,
          })
        : refuse('no-such-computer');
    case 'stand': {
      const player = room.lineUp.find(({ id }) => id === request.player);
      if (!player || (player.member !== me && actingHost(room) !== me)) {
        return refuse(player ? 'host-only' : 'no-such-player');
      }
      const lineUp = room.lineUp.filter((each) => each !== player);
      return ok({ ...(player.own ? room : setWatching(room, player.member, true)), lineUp });
    }
    case 'leave':
      return remove(room, me, me);
    case 'remove':
      return remove(room, me, request.member);
    case 'readmit':
      return ok({ ...room, removed: room.removed.filter(({ id }) => id !== request.member) });
    case 'hand-over':
      return handOver(room, me, request.member);
    case 'lock':
      return ok({ ...room, locked: request.locked });
    case 'password':
      return ok({ ...room, passwordHash: request.password });
  }
}

/** Carries out a member's request, if it is theirs to give. */
export function applyRequest(
  room: RoomRecord,
  games: Games,
  me: string,
  request: ChangeRequest,
): Result<Change> {
  const objection = room.classroom && objectionInClass(room, me, request);
  if (objection) {
    return refuse(objection);
  }
  if (actingHost(room) !== me && !FOR_ANY_MEMBER.has(request.type)) {
    return refuse('host-only');
  }
  if (request.type === 'move') {
    return move(room, games, me, request);
  }
  if (request.type === 'finish') {
    return finishRace(room, games);
  }
  const isDeal = request.type === 'start' || request.type === 'restart';
  const counted = isDeal || request.type === 'lobby' ? countRace(room, true) : room;
  if (isDeal && (counted.results?.length ?? 0) >= MOST_ROUNDS) {
    return refuse('too-many-rounds');
  }
  const changed = command(counted, games, me, request);
  return changed.ok ? ok({ room: changed.value }) : changed;
}
