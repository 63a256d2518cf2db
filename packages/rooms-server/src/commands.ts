import { ok, refuse, type Result } from '@parlour/core';
import { defaultSeat } from '@parlour/core/host';
import type { Request } from '@parlour/rooms/protocol';
import { addPlayer, freeColour, removeMember, seat } from './members.ts';
import { isConnected, seatsOf, type Games, type RoomRecord } from './record.ts';
import { clearTable, deal, play, playing, skip, type Change } from './table.ts';

/** A request that changes a room. A password has been hashed by now. */
export type Order = Exclude<Request, { type: 'history' }>;

type Of<Type> = Extract<Order, { type: Type }>;

const FOR_ANY_MEMBER = new Set<Order['type']>([
  'move',
  'profile',
  'sit',
  'stand',
  'assign',
  'leave',
]);

function move(room: RoomRecord, games: Games, me: string, order: Of<'move'>): Result<Change> {
  const current = playing(room, games);
  if (!current.ok) {
    return current;
  }
  if ((order.round ?? room.round) !== room.round) {
    return refuse('match-over');
  }
  const { game, table } = current.value;
  const own = seatsOf(room, me);
  const by =
    order.seat ?? defaultSeat(own, own.length > 1 ? game.waitingFor(table.match.state) : []);
  return by !== null && own.includes(by)
    ? play(room, games, order.move, by)
    : refuse('not-your-seat');
}

function choose(room: RoomRecord, games: Games, order: Of<'choose' | 'start'>): Result<RoomRecord> {
  const hosted = games.get(order.game);
  if (!hosted) {
    return refuse('no-such-game');
  }
  const { game } = hosted;
  const remembered = Object.hasOwn(room.settings, game.id) ? room.settings[game.id] : {};
  const config = game.parseConfig(order.config === undefined ? remembered : order.config);
  if (!config.ok) {
    return config;
  }
  const chosen = {
    ...room,
    chosen: game.id,
    settings: { ...room.settings, [game.id]: config.value },
  };
  return order.type === 'start' ? deal(chosen, hosted, config.value) : ok(chosen);
}

function assign(
  room: RoomRecord,
  games: Games,
  me: string,
  order: Of<'assign'>,
): Result<RoomRecord> {
  const current = playing(room, games);
  if (!current.ok) {
    return current;
  }
  const { table, agent } = current.value;
  const { computer, member = me } = order;
  const holder = table.seats[order.seat];
  if (!holder || isConnected(room, holder.member)) {
    return refuse(holder ? 'seat-taken' : 'bad-seat');
  }
  const isVacant = holder.member === null && !holder.computer;
  if (me !== room.host && !(isVacant && member === me && !computer)) {
    return refuse('host-only');
  }
  const heir = room.members.find(({ id }) => id === member);
  if (computer ? computer > (agent?.levels ?? 0) : !heir) {
    return refuse(computer ? 'no-such-computer' : 'no-such-member');
  }
  const colour =
    holder.own?.colour ?? room.members.find(({ id }) => id === holder.member)?.colour ?? 0;
  const player = computer
    ? { member: null, own: { name: '', colour }, computer }
    : {
        member,
        own: seatsOf(room, member).length > 0 ? { name: heir?.name ?? '', colour } : null,
        computer: null,
      };
  const trouble = table.trouble === 'agent-failed' ? null : table.trouble;
  return ok(seat({ ...room, table: { ...table, trouble } }, order.seat, player));
}

function command(
  room: RoomRecord,
  games: Games,
  me: string,
  order: Exclude<Order, Of<'move'>>,
): Result<RoomRecord> {
  switch (order.type) {
    case 'choose':
    case 'start':
      return choose(room, games, order);
    case 'restart': {
      const current = playing(room, games);
      return current.ok
        ? deal(room, current.value, order.config ?? current.value.table.match.config)
        : current;
    }
    case 'pause':
    case 'resume':
      return room.table
        ? ok({ ...room, table: { ...room.table, paused: order.type === 'pause' } })
        : refuse('no-match');
    case 'skip':
      return skip(room, games);
    case 'lobby':
      return ok(clearTable(room));
    case 'assign':
      return assign(room, games, me, order);
    case 'profile':
      return ok({
        ...room,
        members: room.members.map((each) =>
          each.id === me
            ? { ...each, name: order.name ?? each.name, colour: order.colour ?? each.colour }
            : each,
        ),
      });
    case 'sit': {
      const own = order.name === undefined ? null : { name: order.name, colour: freeColour(room) };
      return addPlayer(room, { member: me, own, computer: null });
    }
    case 'add-computer':
      return [...games.values()].some(({ agent }) => order.level <= (agent?.levels ?? 0))
        ? addPlayer(room, {
            member: null,
            own: { name: '', colour: freeColour(room) },
            computer: order.level,
          })
        : refuse('no-such-computer');
    case 'stand': {
      const player = room.lineUp.find(({ id }) => id === order.player);
      if (!player || (player.member !== me && room.host !== me)) {
        return refuse(player ? 'host-only' : 'no-such-player');
      }
      return ok({ ...room, lineUp: room.lineUp.filter((each) => each !== player) });
    }
    case 'leave':
      return removeMember(room, me);
    case 'remove':
      return removeMember(room, order.member);
    case 'hand-over':
      return room.members.some(({ id }) => id === order.member)
        ? ok({ ...room, host: order.member })
        : refuse('no-such-member');
    case 'lock':
      return ok({ ...room, locked: order.locked });
    case 'password':
      return ok({ ...room, passwordHash: order.password });
  }
}

/** Carries out a member's order, if it is theirs to give. */
export function obey(room: RoomRecord, games: Games, me: string, order: Order): Result<Change> {
  if (room.host !== me && !FOR_ANY_MEMBER.has(order.type)) {
    return refuse('host-only');
  }
  if (order.type === 'move') {
    return move(room, games, me, order);
  }
  const changed = command(room, games, me, order);
  return changed.ok ? ok({ room: changed.value }) : changed;
}
