import type { RaceState } from '@parlour/core';
import { MOST_PLAYERS } from '@parlour/rooms/protocol';
import type { ActiveMatch, Link, RoomRecord, RoundRecord } from '../room/record.ts';
import { raceIn } from './racers.ts';

const FORMAT = 2;

/** Kept, since every move looks up every copy, and a new string would be hashed again each time. */
const copyNames: string[] = [];

/** A room's parts by name. One that has not changed is the same object, and is not stored again. */
export type Parts = Map<string, unknown>;

/** What every move changes, which is the room's own row. */
interface Head extends Pick<RoomRecord, 'revision' | 'activeAt'> {
  format: typeof FORMAT;
  /** For each link. */
  applied: number[];
  /** Without its seats and config, nor a race's deal and copies. */
  table: ActiveMatch | null;
  copies: number;
  rounds: number;
}

/** What no move changes. */
type Roster = Omit<RoomRecord, 'revision' | 'activeAt' | 'active' | 'results'> & {
  seats?: ActiveMatch['seats'];
  config?: unknown;
};

export const isInParts = (room: RoomRecord): boolean =>
  Boolean(room.classroom ?? room.active?.race);

export const isHead = (json: string): boolean => json.startsWith(`{"format":${FORMAT},`);

function rosterOf(room: RoomRecord): Roster {
  const { active } = room;
  const moving = {
    revision: undefined,
    activeAt: undefined,
    active: undefined,
    results: undefined,
  };
  return { ...room, ...moving, seats: active?.seats, config: active?.match.config };
}

const isSameLink = (one: Link, other: Link | undefined): boolean =>
  one === other ||
  (one.socket === other?.socket &&
    one.client === other.client &&
    one.member === other.member &&
    one.process === other.process);

const isSameRoster = (one: Roster, other: Roster): boolean =>
  one.links.length === other.links.length &&
  one.links.every((link, at) => isSameLink(link, other.links[at])) &&
  (Object.keys(one) as (keyof Roster)[]).every((key) => key === 'links' || one[key] === other[key]);

/** Whether no more than moves and time lie between two states of a room. */
export const hasSameRoster = (room: RoomRecord, earlier: RoomRecord): boolean =>
  room.results?.length === earlier.results?.length &&
  isSameRoster(rosterOf(room), rosterOf(earlier));

/**
 * Whether a commit holds only moves of a large race. Other processes need no word of those: their
 * check each second is as often as they send standings.
 */
export function isQuietStep(before: RoomRecord, after: RoomRecord): boolean {
  const race = raceIn(after);
  return (
    race?.endedAt === null &&
    race.copies.length > MOST_PLAYERS &&
    after.active?.paused === before.active?.paused &&
    after.active?.trouble === before.active?.trouble &&
    hasSameRoster(after, before)
  );
}

export function splitRoom(room: RoomRecord, stored: Parts): { json: string; parts: Parts } {
  const { revision, activeAt, active, links, results = [] } = room;
  const race = raceIn(room);
  const roster = rosterOf(room);
  const earlier = stored.get('roster') as Roster | undefined;
  const parts: Parts = new Map([
    ['roster', earlier && isSameRoster(roster, earlier) ? earlier : roster],
  ]);
  if (race) {
    parts.set('deal', race.deal);
  }
  race?.copies.forEach((copy, seat) => parts.set((copyNames[seat] ??= `copy-${seat}`), copy));
  results.forEach((round, at) => parts.set(`round-${at}`, round));
  const state = race ? { ...race, deal: undefined, copies: undefined } : active?.match.state;
  const head: Head = {
    ...{ format: FORMAT, revision, activeAt },
    applied: links.map(({ applied }) => applied),
    table: active && { ...active, seats: [], match: { ...active.match, config: null, state } },
    copies: race?.copies.length ?? 0,
    rounds: results.length,
  };
  return { json: JSON.stringify(head), parts };
}

/** The room, and those of the parts that it uses. Throws if one is missing. */
export function joinRoom(json: string, known: Parts): { room: RoomRecord; parts: Parts } {
  const { revision, activeAt, applied, table, copies, rounds } = JSON.parse(json) as Head;
  const parts: Parts = new Map();
  function take<T>(name: string): T {
    if (!known.has(name)) {
      throw new Error(`A stored room lacks its part "${name}".`);
    }
    return parts.set(name, known.get(name)).get(name) as T;
  }
  const takeAll = <T>(kind: string, length: number): T[] =>
    Array.from({ length }, (_, at) => take<T>(`${kind}-${at}`));
  const { seats = [], config, ...roster } = take<Roster>('roster');
  const state = table?.race
    ? { ...(table.match.state as RaceState), deal: take('deal'), copies: takeAll('copy', copies) }
    : table?.match.state;
  const room: RoomRecord = {
    ...{ ...roster, revision, activeAt },
    links: roster.links.map((link, at) => ({ ...link, applied: applied[at] ?? 0 })),
    active: table && { ...table, seats, match: { ...table.match, config, state } },
    results: rounds > 0 ? takeAll<RoundRecord>('round', rounds) : undefined,
  };
  return { room, parts };
}
