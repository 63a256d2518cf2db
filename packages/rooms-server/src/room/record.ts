import type { Agent, Game, Match } from '@parlour/core';
import type { MoveCounts } from '@parlour/core/host';
import type { ClassSettings, RoomInfo, RoundResults, TallyRow } from '@parlour/rooms/protocol';

/** A game that the server offers, with its computer players if it has any. */
export interface HostedGame {
  game: Game<unknown, unknown, unknown, unknown>;
  agent?: Agent<unknown>;
}

export type Games = ReadonlyMap<string, HostedGame>;

export interface MemberRecord {
  id: string;
  name: string;
  colour: number;
  tokenHash: string;
  /** The id that the site gave, where it has accounts. */
  account?: string;
  /** The wall time at which their last socket went, or `null` while they are here. */
  awaySince: number | null;
  /** Their join was cut off, perhaps before the token reached them, and they have not been back. */
  mayLackToken?: boolean;
  role?: 'teacher' | 'projector';
  /** They left the line-up, so no race seats them. */
  watches?: boolean;
}

type RemovedMember = Pick<MemberRecord, 'id' | 'name' | 'tokenHash' | 'account'>;

/** One client of a member, such as a tab. It outlives its sockets. */
export interface Link {
  client: string;
  member: string;
  /** The number of its latest request that was applied. */
  applied: number;
  /** The only socket that may speak for it, or `null` while it is away. */
  socket: string | null;
  process: string;
}

interface LineUpEntry {
  id: string;
  /** `null` for a computer. */
  member: string | null;
  /** `null` where the player is the member, and takes their name and colour. */
  own: { name: string; colour: number } | null;
  computer: number | null;
}

export type Occupant = Omit<LineUpEntry, 'id'>;

export interface SeatRecord extends Occupant {
  /** Who was dealt the seat, while it is given to another. */
  givenFrom?: Occupant;
  /** The account that last left it, so that walking out does not shed a result. */
  leftBy?: string;
}

/** The match that a room is playing, or has just finished. */
export interface ActiveMatch {
  match: Match;
  seats: SeatRecord[];
  moveCounts: MoveCounts;
  paused: boolean;
  /** The wall time at which match time was `match.now`, or `null` while it stands still. */
  runningSince: number | null;
  trouble: RoomInfo['trouble'];
  /** The wall time at which a passing trouble ends. */
  retryAt?: number;
  /** The members who have asked for a rematch. */
  rematchRequests?: string[];
  /** Present if the match is a race. */
  race?: {
    /** The wall time at which its clock last began to run. Nobody is away from before then. */
    resumedAt: number;
    /** It is in the tally, or in the class's results. */
    isCounted: boolean;
  };
}

/** One round of a class, with the children's names as they were then. */
export interface RoundRecord extends RoundResults {
  names: Record<string, string>;
}

/** A whole room. It holds the seed and the hidden state, so it never leaves the server. */
export interface RoomRecord {
  code: string;
  /** Counts commits. Each is a compare-and-swap on it. */
  revision: number;
  activeAt: number;
  /** For the ids of members and players. */
  lastId: number;
  members: MemberRecord[];
  links: Link[];
  removed: RemovedMember[];
  host: string;
  /** Who has the host's controls while the host is away. */
  standIn: string | null;
  /** Since when others have been here without the host or a stand-in. */
  hostAwaySince: number | null;
  locked: boolean;
  passwordHash: string | null;
  lineUp: LineUpEntry[];
  chosen: string | null;
  settings: Record<string, unknown>;
  /** Counts matches. */
  round: number;
  /** The revisions of all earlier matches, so that a snapshot's keeps growing. */
  earlierRevisions: number;
  active: ActiveMatch | null;
  tally?: TallyRow[];
  /** Present if the room is a class. */
  classroom?: ClassSettings;
  results?: RoundRecord[];
}

export const emptyRoom = (code: string, now: number): RoomRecord => ({
  code,
  revision: 0,
  activeAt: now,
  lastId: 0,
  members: [],
  links: [],
  removed: [],
  host: '',
  standIn: null,
  hostAwaySince: null,
  locked: false,
  passwordHash: null,
  lineUp: [],
  chosen: null,
  settings: {},
  round: 0,
  earlierRevisions: 0,
  active: null,
});

export const actingHost = ({ host, standIn }: RoomRecord): string => standIn ?? host;

export const isMember = ({ members }: RoomRecord, id: string | null): boolean =>
  members.some((member) => member.id === id);

export const isConnected = ({ links }: RoomRecord, member: string | null): boolean =>
  links.some((link) => link.member === member && link.socket !== null);

export const isOccupied = ({ links }: RoomRecord): boolean =>
  links.some(({ socket }) => socket !== null);

export function seatsOf({ active }: RoomRecord, member: string): number[] {
  const seats = active?.seats ?? [];
  return [...seats.keys()].filter((seat) => seats[seat]?.member === member);
}
