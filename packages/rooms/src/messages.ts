import type { Player, Result, Seat, Snapshot } from '@parlour/core';
import type { ClassInfo, ClassSettings } from './class/types.ts';
import type { HomeworkTerms } from './homework/types.ts';
import type { Patch } from './patch.ts';

export const PROTOCOL = 1;

/** In bytes of JSON. The largest Minesweeper layout takes 49,000. */
export const LARGEST_MESSAGE = 64_000;
export const LONGEST_PASSWORD = 200;
/** In characters of JSON. */
export const LONGEST_AUTH = 16_000;
export const MOST_PLAYERS = 8;

export interface Member {
  id: string;
  name: string;
  colour: number;
  connected: boolean;
  /** In a class, everyone else is a pupil. */
  role?: 'teacher' | 'projector';
}

/** How one player has done over a room's races. */
export interface TallyRow extends Player {
  id: string;
  races: number;
  wins: number;
}

/** A place in the line-up for the next match, or a seat in this one. */
export interface RoomPlayer extends Player {
  /** Whose device plays it. `null` for a computer, and for a seat that was left. */
  member: string | null;
  /** The member who was dealt this seat, if it has since been given to another. */
  givenFrom?: string | null;
}

export interface RoomInfo {
  code: string;
  members: Member[];
  /** Who has the host's controls now, which may be a stand-in. */
  host: string;
  /** The host, while they are away and `host` is standing in for them. */
  absentHost?: string | null;
  /** Those who were removed, and may not come back until they are readmitted. */
  removed?: { id: string; name: string }[];
  /** The members who have asked for a rematch since this match ended. */
  rematchRequests?: string[];
  locked: boolean;
  hasPassword: boolean;
  /** Who plays the next match, in order, as far as its game has seats. A guest shares a member's device. */
  lineUp: (RoomPlayer & { id: string; isGuest: boolean })[];
  /** The game that the host has picked. */
  chosen: string | null;
  /** The game being played, or `null` in the lobby. */
  playing: string | null;
  seats: RoomPlayer[];
  /** Why the match cannot go on, as a reason code. */
  trouble: string | null;
  /** The match time at which the race is over, if it has a limit. */
  endsAt?: number | null;
  /** Most wins first. Empty in a class. */
  tally?: TallyRow[];
  classroom?: ClassInfo | null;
}

export interface ServerInfo {
  games: {
    id: string;
    seats: { min: number; max: number };
    computerLevels: number;
    /** For a race, the id of the game that is raced. */
    raceOf?: string;
  }[];
  /** Where other devices can reach the server, if it knows. */
  address: string | null;
  /** A working connection is never silent for longer than this. */
  heartbeatMs?: number;
  /** A client that cannot wait for the heartbeat may send a `probe`. */
  answersProbes?: boolean;
  /** Members are the site's accounts, and have the names that it gives. */
  hasAccounts?: boolean;
}

/** All that one member is told. After the first, a frame travels as a patch. */
export interface Frame {
  /** Counts the room's changes. A socket is never sent an older frame after a newer one. */
  number: number;
  room: RoomInfo;
  /** The settings remembered for each game. Only the host gets them: they may hold a layout. */
  settings: Record<string, unknown>;
  match: Omit<Snapshot<unknown>, 'players' | 'mayControl'>;
}

/** What a member may ask of a room, beside playing. */
export type Command =
  | { type: 'profile'; name?: string; colour?: number }
  /** Adds this member to the line-up, or with a name another player on their device. */
  | { type: 'sit'; name?: string }
  /** Takes a player out of the line-up: one's own, or for the host anyone's. */
  | { type: 'stand'; player: string }
  /**
   * Takes a seat that was left, or returns one to the member it was given from. The host may also
   * give away an absent member's or a computer's.
   */
  | { type: 'assign'; seat: Seat; member?: string; computer?: number }
  | { type: 'ask-rematch' }
  | { type: 'leave' }
  | { type: 'add-computer'; level: number }
  | { type: 'choose'; game: string; config?: unknown }
  | { type: 'lobby' }
  /** Ends a race now, as it stands. */
  | { type: 'finish' }
  | ({ type: 'class-settings' } & Partial<ClassSettings>)
  | { type: 'rename'; member: string; name: string }
  | { type: 'remove'; member: string }
  | { type: 'readmit'; member: string }
  | { type: 'hand-over'; member: string }
  | { type: 'lock'; locked: boolean }
  | { type: 'password'; password: string | null };

export type Request =
  | Command
  | { type: 'move'; move: unknown; seat?: Seat; round?: number }
  | { type: 'start'; game: string; config?: unknown }
  | { type: 'restart'; config?: unknown }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'skip' }
  | { type: 'history'; round: number; step: number }
  | { type: 'results' };

/** What may be asked from outside any room. */
export type Question =
  | { type: 'class-door'; code: string }
  | { type: 'homework-games' }
  | ({ type: 'set-homework' } & HomeworkTerms)
  | { type: 'homework'; id: string }
  | { type: 'begin-homework'; id: string; token: string; name: string }
  | { type: 'hand-in'; id: string; token: string; round: number; record: unknown }
  | { type: 'homework-results'; secret: string }
  | { type: 'delete-homework'; secret: string };

export interface Hello {
  protocol: number;
  /** Names this client across its reconnections. */
  client: string;
  /** Without one, a room is created. */
  code?: string;
  name?: string;
  token?: string;
  password?: string;
  /** A token that this device once had for the room, which shows whether it was removed. */
  formerToken?: string;
  /** This client answers a welcome with `welcomed`, so a join without one is undone. */
  confirms?: boolean;
  /** The new room is a class, and this is its teacher. */
  classroom?: boolean;
  /** Joins a class to watch only. */
  projector?: boolean;
  /** For the server's `authenticate`. */
  auth?: unknown;
}

export interface Welcome {
  token: string;
  me: string;
  server: ServerInfo;
  frame: Frame;
  /** The number of this client's latest request that was applied. */
  applied?: number;
}

export interface ClientEvents {
  hello(hello: Hello, answer: (welcome: Result<Welcome>) => void): void;
  welcomed(): void;
  probe(answer: () => void): void;
  ask(question: Question, auth: unknown, answer: (result: Result<unknown>) => void): void;
  /** One at a time, with rising numbers. A repeat of the latest is answered, and not applied. */
  request(number: number, request: Request): void;
}

export interface ServerEvents {
  /** `number` and `result` are there when this also answers a request. */
  frame(patch: Patch | null, number?: number, result?: Result<unknown>): void;
  /** The match cannot move on until the store works again. The next frame ends the stall. */
  stalled(reason: string): void;
  /** The member is out for good. */
  goodbye(reason: string): void;
}
