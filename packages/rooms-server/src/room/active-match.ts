import {
  advance,
  createMatch,
  ok,
  refuse,
  type Actor,
  type LogEntry,
  type Result,
} from '@parlour/core';
import { countMove, deadline, isRace, playAndLog } from '@parlour/core/host';
import { seatedOf } from '@parlour/rooms/protocol';
import {
  isOccupied,
  type Games,
  type HostedGame,
  type RoomRecord,
  type ActiveMatch,
} from './record.ts';
import { racersOf } from '../race/racers.ts';
import { newSeed } from '../secrets.ts';

/** A room after a change, with the move to log if that was one. */
export interface Change {
  room: RoomRecord;
  move?: LogEntry;
}

/** The active match with its game, if this server can play it. */
export function playing(
  { active }: RoomRecord,
  games: Games,
): Result<HostedGame & { active: ActiveMatch }> {
  if (!active) {
    return refuse('no-match');
  }
  const hosted = games.get(active.match.game);
  return hosted?.game.version === active.match.version
    ? ok({ game: hosted.game, agent: hosted.agent, active })
    : refuse('game-unavailable');
}

export const matchTime = ({ match, runningSince }: ActiveMatch, now: number): number =>
  match.now + (runningSince === null ? 0 : Math.max(now - runningSince, 0));

/** Brings the match up to this wall time, firing its timers. The game may throw. */
export function catchUp(room: RoomRecord, games: Games, now: number): RoomRecord {
  const current = playing(room, games);
  if (!current.ok || current.value.active.runningSince === null) {
    return room;
  }
  const { game, active } = current.value;
  const match = advance(game, active.match, matchTime(active, now));
  return {
    ...room,
    active: { ...active, match, runningSince: Math.max(now, active.runningSince ?? now) },
  };
}

/** Match time runs while someone is here and nothing has stopped it. Catch up first. */
export function settleClock(room: RoomRecord, now: number): RoomRecord {
  const { active } = room;
  const shouldRun = active !== null && !active.paused && !active.trouble && isOccupied(room);
  if (!active || shouldRun === (active.runningSince !== null)) {
    return room;
  }
  const race = active.race && { ...active.race, resumedAt: now };
  return { ...room, active: { ...active, race, runningSince: shouldRun ? now : null } };
}

/** Stops the match. With `retryAt`, it goes on by itself at that wall time. */
export const withTrouble = (room: RoomRecord, trouble: string, retryAt?: number): RoomRecord =>
  room.active
    ? { ...room, active: { ...room.active, trouble, retryAt, runningSince: null } }
    : room;

export function endPassingTrouble(room: RoomRecord, now: number): RoomRecord {
  const { active } = room;
  return active?.retryAt !== undefined && active.retryAt <= now
    ? { ...room, active: { ...active, trouble: null, retryAt: undefined } }
    : room;
}

/** Whether there is a match, and it has no result yet. The game may throw. */
export function isUnfinished(room: RoomRecord, games: Games): boolean {
  const current = playing(room, games);
  if (!current.ok) {
    return room.active !== null;
  }
  const { game, active } = current.value;
  return active.trouble !== null || !game.outcome(active.match.state);
}

export function clearMatch(room: RoomRecord): RoomRecord {
  const earlierRevisions = room.earlierRevisions + (room.active?.match.revision ?? 0) + 1;
  return { ...room, active: null, round: room.round + 1, earlierRevisions };
}

/** Deals a match for as much of the line-up as the game can seat. */
export function deal(
  room: RoomRecord,
  { game, agent }: HostedGame,
  config: unknown,
): Result<RoomRecord> {
  const computerLevels = agent?.levels ?? 0;
  const race = isRace(game) ? { resumedAt: Date.now(), isCounted: false } : undefined;
  const seats = (
    race
      ? racersOf(room, computerLevels, race.resumedAt)
      : seatedOf(room.lineUp, { seats: game.seats, computerLevels })
  ).map(({ member, own, computer }) => ({ member, own, computer }));
  if (seats.length < game.seats.min) {
    return refuse('too-few-players');
  }
  // A race is told in the same commit which of its seats are spare.
  const count = race ? game.seats.max : seats.length;
  const match = createMatch(game, { config, seats: count, seed: newSeed() });
  if (!match.ok) {
    return match;
  }
  const active = {
    match: match.value,
    seats,
    moveCounts: {},
    paused: false,
    runningSince: null,
    trouble: null,
    race,
  };
  return ok({ ...clearMatch(room), chosen: game.id, active });
}

export function play(room: RoomRecord, games: Games, move: unknown, by: Actor): Result<Change> {
  const { active } = room;
  return playing(room, games).ok && (active?.paused || active?.trouble)
    ? refuse(active.trouble ?? 'paused')
    : playAsHost(room, games, move, by);
}

/** Plays a move even while the match stands still. */
export function playAsHost(
  room: RoomRecord,
  games: Games,
  move: unknown,
  by: Actor = 'dealer',
): Result<Change> {
  const current = playing(room, games);
  if (!current.ok) {
    return current;
  }
  const { game, active } = current.value;
  const played = playAndLog(game, active.match, { move, seat: by });
  if (!played.ok) {
    return played;
  }
  const { match, entry } = played.value;
  if (active.race && by !== 'dealer') {
    // A race's views are made only when sent. One that throws must fail this move, and no other.
    game.view(match.state, by);
  }
  const moveCounts = countMove(active.moveCounts, by);
  return ok({ room: { ...room, active: { ...active, match, moveCounts } }, move: entry });
}

export function skip(room: RoomRecord, games: Games): Result<RoomRecord> {
  const current = playing(room, games);
  if (!current.ok) {
    return current;
  }
  const { game, active } = current.value;
  const due = deadline(game, active.match);
  return due === null
    ? refuse('nothing-to-skip')
    : ok({ ...room, active: { ...active, match: advance(game, active.match, due) } });
}
