import type { ServerInfo } from '@parlour/rooms/protocol';
import type { Limits } from './limits.ts';
import type { Games } from './room/record.ts';
import type { Authenticate } from './site/accounts.ts';
import type { MatchReporter } from './site/match-reporter.ts';
import type { RoomStore } from './stores/store.ts';

/** A pino logger fits, and so does `console`. */
export interface Logger {
  info(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export const ROOM_LIFE_MS = 24 * 3_600_000;

/** What every room in this process shares. */
export interface Context {
  /** This process's id. */
  process: string;
  games: Games;
  store: RoomStore;
  limits: Limits;
  log: Logger;
  /** When each process that has stopped or gone silent was last seen. */
  dead: Map<string, number>;
  authenticate?: Authenticate;
  /** Present if the site wants to hear of finished matches. */
  reporter?: MatchReporter;
  serverInfo(): ServerInfo;
  /** Tells other processes of a commit. */
  announce(code: string, revision: number): void;
}
