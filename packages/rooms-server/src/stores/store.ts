import type { ServerOptions } from 'socket.io';
import type { HomeworkTables } from '../homework/tables.ts';

export interface StoredPart {
  name: string;
  json: string;
}

/** A room's next revision. `json` is opaque to a store. */
export interface Commit {
  code: string;
  /** The stored revision must be one less. At 1, the code must be free. */
  revision: number;
  activeAt: number;
  json: string;
  /** A log entry, stored with the room or not at all. */
  move: string | null;
  /** The parts that changed, stored with the room or not at all. `null` deletes one. */
  parts?: { name: string; json: string | null }[];
  /** Drops the log, as another match begins. */
  clearsLog: boolean;
  /** The end of a match, stored with the room or not at all, for that process to report. */
  matchEnd?: StoredMatchEnd & { process: string };
}

/** Kept until the site has heard of it, however long its room lasts. */
export interface StoredMatchEnd {
  id: string;
  json: string;
}

interface MatchEndClaim {
  process: string;
  /** The claim takes over from any process that has stopped, or been silent since then. */
  silentSince: number;
  except: string[];
  most: number;
}

/** A process that is silent this long has lost its sockets. If it wakes, its clients dial again. */
export const SILENT_MS = 10_000;

export interface Heartbeat {
  id: string;
  seenAt: number;
  hasStopped: boolean;
}

/** Where rooms are kept. Open one with `openSqlite` or `openPostgres`; its members are private. */
export interface RoomStore {
  /** Present if other processes may change the rooms too. It carries word of their changes. */
  adapter?: () => ServerOptions['adapter'];
  load(code: string): Promise<string | null>;
  /** A room with its parts that are newer than that revision, as of one moment. Without it, rooms are stored whole. */
  loadParts?(code: string, since: number): Promise<{ json: string; parts: StoredPart[] } | null>;
  homework?: HomeworkTables;
  /** Resolves once it is durable, or to `false` if the revision was not the expected one. */
  commit(commit: Commit): Promise<boolean>;
  revisions(codes: string[]): Promise<Map<string, number>>;
  moves(code: string, most: number): Promise<string[]>;
  /** Records this process, and returns every other that is on record. */
  beat(heartbeat: Heartbeat): Promise<Heartbeat[]>;
  /** Deletes the rooms and processes that have been silent since then. */
  expire(before: number): Promise<void>;
  /** The oldest match ends that are this process's to report. Only `onMatchEnd` needs it. */
  claimMatchEnds?(claim: MatchEndClaim): Promise<StoredMatchEnd[]>;
  forgetMatchEnd?(id: string): Promise<void>;
  close(): Promise<void>;
}

/** SQLite's and PostgreSQL's codes for a full disk, and for a write that a quota refused. */
const FULL = /^(SQLITE_FULL|SQLITE_IOERR_WRITE|53100)$/;

export const isDiskFull = (error: unknown): boolean =>
  FULL.test(String((error as { code?: string } | null)?.code));

export function newerSchema(found: number, known: number): Error {
  return new Error(
    `The room database has schema version ${found}, and this server knows only up to ${known}. Upgrade the server. Nothing was changed.`,
  );
}
