import {
  advance,
  createMatch,
  ok,
  playMove,
  refuse,
  type Actor,
  type LogEntry,
  type Result,
} from '@parlour/core';
import { deadline } from '@parlour/core/host';
import { seatedOf } from '@parlour/rooms/protocol';
import { isOccupied, type Games, type HostedGame, type RoomRecord, type Table } from './record.ts';
import { newSeed } from './secrets.ts';

/** A room after a change, with the move to log if that was one. */
export interface Change {
  room: RoomRecord;
  move?: LogEntry;
}

/** The table with its game, if this server can play it. */
export function playing(
  { table }: RoomRecord,
  games: Games,
): Result<HostedGame & { table: Table }> {
  if (!table) {
    return refuse('no-match');
  }
  const hosted = games.get(table.match.game);
  return hosted?.game.version === table.match.version
    ? ok({ game: hosted.game, agent: hosted.agent, table })
    : refuse('game-unavailable');
}

export const matchTime = ({ match, runningSince }: Table, now: number): number =>
  match.now + (runningSince === null ? 0 : Math.max(now - runningSince, 0));

/** Brings the match up to this wall time, firing its timers. The game may throw. */
export function catchUp(room: RoomRecord, games: Games, now: number): RoomRecord {
  const current = playing(room, games);
  if (!current.ok || current.value.table.runningSince === null) {
    return room;
  }
  const { game, table } = current.value;
  const match = advance(game, table.match, matchTime(table, now));
  return {
    ...room,
    table: { ...table, match, runningSince: Math.max(now, table.runningSince ?? now) },
  };
}

/** Match time runs while someone is here and nothing has stopped it. Catch up first. */
export function settleClock(room: RoomRecord, now: number): RoomRecord {
  const { table } = room;
  const shouldRun = table !== null && !table.paused && !table.trouble && isOccupied(room);
  return !table || shouldRun === (table.runningSince !== null)
    ? room
    : { ...room, table: { ...table, runningSince: shouldRun ? now : null } };
}

export const withTrouble = (room: RoomRecord, trouble: string): RoomRecord =>
  room.table ? { ...room, table: { ...room.table, trouble, runningSince: null } } : room;

export function clearTable(room: RoomRecord): RoomRecord {
  const earlierRevisions = room.earlierRevisions + (room.table?.match.revision ?? 0) + 1;
  return { ...room, table: null, round: room.round + 1, earlierRevisions };
}

/** Deals a match for as much of the line-up as the game can seat. */
export function deal(
  room: RoomRecord,
  { game, agent }: HostedGame,
  config: unknown,
): Result<RoomRecord> {
  const seats = seatedOf(room.lineUp, {
    seats: game.seats,
    computerLevels: agent?.levels ?? 0,
  }).map(({ member, own, computer }) => ({ member, own, computer }));
  if (seats.length < game.seats.min) {
    return refuse('too-few-players');
  }
  const match = createMatch(game, { config, seats: seats.length, seed: newSeed() });
  if (!match.ok) {
    return match;
  }
  const table = { match: match.value, seats, paused: false, runningSince: null, trouble: null };
  return ok({ ...clearTable(room), chosen: game.id, table });
}

export function play(room: RoomRecord, games: Games, move: unknown, by: Actor): Result<Change> {
  const current = playing(room, games);
  if (!current.ok) {
    return current;
  }
  const { game, table } = current.value;
  if (table.paused || table.trouble) {
    return refuse(table.trouble ?? 'paused');
  }
  const parsed = game.parseMove(move);
  if (!parsed.ok) {
    return parsed;
  }
  const played = playMove(game, table.match, { move, seat: by });
  return played.ok
    ? ok({
        room: { ...room, table: { ...table, match: played.value } },
        move: [played.value.now, by, parsed.value],
      })
    : played;
}

export function skip(room: RoomRecord, games: Games): Result<RoomRecord> {
  const current = playing(room, games);
  if (!current.ok) {
    return current;
  }
  const { game, table } = current.value;
  const due = deadline(game, table.match);
  return due === null
    ? refuse('nothing-to-skip')
    : ok({ ...room, table: { ...table, match: advance(game, table.match, due) } });
}
