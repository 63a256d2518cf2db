import type { LogEntry, MatchResult } from '@parlour/core';
import { LONGEST_LOG, matchResult } from '@parlour/core/host';
import type { Context } from '../context.ts';
import { hashToken } from '../secrets.ts';
import type { MatchEnd, MatchPlayer } from '../site/match-reporter.ts';
import type { Commit, RoomStore } from '../stores/store.ts';
import { playing } from './active-match.ts';
import { decodeMoves } from './format.ts';
import type { RoomRecord, SeatRecord } from './record.ts';

function playerIn({ members }: RoomRecord, seat: SeatRecord): MatchPlayer {
  const { own, computer, leftBy } = seat;
  const member = members.find(({ id }) => id === seat.member);
  const id = member ? (own ? null : member.account) : computer ? null : leftBy;
  return { id: id ?? null, name: (own ?? member)?.name ?? '', computer };
}

/** The moves of a room's match, with those that are not stored yet. `null` if there are too many. */
export async function readLog(
  store: RoomStore,
  code: string,
  latest: LogEntry[] = [],
): Promise<LogEntry[] | null> {
  const stored = await store.moves(code, LONGEST_LOG + 1);
  const log = [...stored.flatMap(decodeMoves), ...latest];
  return log.length > LONGEST_LOG ? null : log;
}

/**
 * Of the states that one commit takes a room through, the first in which its match has ended. A timer
 * can end a match in the very commit that deals the next.
 */
export const findEnding = (stored: RoomRecord, later: RoomRecord[]): RoomRecord | undefined =>
  stored.active?.match.endedAt === undefined
    ? later.find(({ active }) => active?.match.endedAt !== undefined)
    : undefined;

/** What to store of a match that has just ended, with the moves of the same commit. */
export async function describeEnd(
  { games, store, log, process }: Context,
  room: RoomRecord,
  latest: LogEntry[],
): Promise<Commit['matchEnd']> {
  const current = playing(room, games);
  if (!current.ok) {
    return undefined;
  }
  const { game, active } = current.value;
  const { match } = active;
  const moves = await readLog(store, room.code, latest);
  let result: MatchResult;
  try {
    result = matchResult(game, match, moves);
  } catch (err) {
    log.error({ err, room: room.code }, 'A match is reported without its score and record');
    result = matchResult({ ...game, score: undefined }, match, null);
  }
  const end: MatchEnd = {
    id: hashToken(match.seed),
    code: room.code,
    game: game.id,
    players: active.seats.map((seat) => playerIn(room, seat)),
    outcome: game.outcome(match.state) ?? { winners: [] },
    ...result,
    // A race's spare seats have no players.
    scores: result.scores.slice(0, active.seats.length),
  };
  return { id: end.id, process, json: JSON.stringify(end) };
}
