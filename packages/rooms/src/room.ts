import {
  LONGEST_NAME,
  ok,
  type Player,
  type Result,
  type Session,
  type Snapshot,
} from '@parlour/core';
import type { Auth } from './auth.ts';
import type { ClassResults } from './class/types.ts';
import { readCode } from './code.ts';
import {
  connect,
  type Connection,
  type ConnectionState,
  type Greeting,
  type WhileOffline,
} from './connection.ts';
import {
  LONGEST_PASSWORD,
  type Command,
  type Request,
  type RoomInfo,
  type ServerInfo,
} from './messages.ts';
import { endpointOf, now } from './platform.ts';

export interface RoomSnapshot<View = unknown> extends Snapshot<View> {
  room: RoomInfo;
  server: ServerInfo;
  /** This member's id. */
  me: string;
  /** The settings remembered for each game. Empty except for the host. */
  settings: Record<string, unknown>;
  connection: ConnectionState;
  /** Why the connection is closed for good: `closed`, `left`, `removed`, `no-such-room`… */
  closedFor: string | null;
  /** Why nothing is arriving though the connection is open: `no-answer`, `storage-full`… */
  stalledFor?: string | null;
}

/** A session on a server. Its `view` is `null` until a game starts. */
export interface Room<Config = unknown, Move = unknown, View = unknown> extends Session<
  Config,
  Move,
  View
> {
  readonly code: string;
  /** Keep it secret, and give it to `joinRoom` to return to the same seat. */
  readonly token: string;
  getSnapshot(): RoomSnapshot<View>;
  /** Without a config, the game takes the settings that it last had in this room. */
  start(gameId: string, config?: unknown): Promise<Result<null>>;
  command(command: Command): Promise<Result<null>>;
  /** Every round of a class so far. Refused to all but its teacher. */
  results(): Promise<Result<ClassResults>>;
  /** Only disconnects: the seat is kept. The `leave` command gives it up. */
  close(): void;
}

/** A refusal, where there is no `Result` to carry it. */
export class RoomError extends Error {
  override name = 'RoomError';

  constructor(readonly reason: string) {
    super(`The room refused: ${reason}`);
  }
}

function roomOn<Config, Move, View>(connection: Connection): Room<Config, Move, View> {
  const listeners = new Set<() => void>();
  let arrivedAt = now();
  let snapshot = makeSnapshot();
  let { frame } = connection;

  function makeSnapshot(players?: Player[]): RoomSnapshot<View> {
    const { frame, welcome, state, closedFor, stalledFor } = connection;
    return {
      ...(frame.match as Snapshot<View>),
      players:
        players ??
        frame.room.seats.map(({ name, colour, computer }) => ({ name, colour, computer })),
      mayControl: frame.room.host === welcome.me,
      room: frame.room,
      server: welcome.server,
      me: welcome.me,
      settings: frame.settings,
      connection: state,
      closedFor,
      stalledFor,
    };
  }

  connection.onChange = () => {
    arrivedAt = frame === connection.frame ? arrivedAt : now();
    frame = connection.frame;
    snapshot = makeSnapshot(
      frame.room.seats === snapshot.room.seats ? snapshot.players : undefined,
    );
    listeners.forEach((listener) => listener());
  };

  const ask = (request: Request): Promise<Result<null>> =>
    connection.request(request) as Promise<Result<null>>;

  return {
    code: frame.room.code,
    token: connection.welcome.token,
    getSnapshot: () => snapshot,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    matchTime: () => snapshot.now + (snapshot.paused ? 0 : Math.floor(now() - arrivedAt)),
    send: (move, seat) => ask({ type: 'move', move, seat }),
    start: (game, config) => ask({ type: 'start', game, config }),
    restart: (config) => ask({ type: 'restart', config }),
    pause: () => ask({ type: 'pause' }),
    resume: () => ask({ type: 'resume' }),
    skip: () => ask({ type: 'skip' }),
    command: ask,
    results: () => connection.request({ type: 'results' }) as Promise<Result<ClassResults>>,
    close: () => connection.close(),
    async history() {
      type Past = Result<{ moves: number; view: View; now: number }>;
      const { round } = snapshot;
      const at = (step: number): Promise<Past> =>
        connection.request({ type: 'history', round, step }) as Promise<Past>;
      const first = await at(0);
      if (!first.ok) {
        return first;
      }
      return ok({
        moves: first.value.moves,
        async viewAt(step) {
          const past = await at(Math.max(Math.trunc(step), 0));
          if (!past.ok) {
            throw new RoomError(past.reason);
          }
          return { view: past.value.view, now: past.value.now };
        },
      });
    },
  };
}

async function enter<Config, Move, View>(
  { url, whileOffline = 'hold', auth }: Pick<JoinOptions, 'url' | 'whileOffline' | 'auth'>,
  greeting: Greeting,
): Promise<Room<Config, Move, View>> {
  const endpoint = endpointOf(url);
  if (!endpoint) {
    throw new RoomError('bad-url');
  }
  // The server would drop a huge greeting unread, and could not say why.
  for (const [field, longest] of [
    ['name', LONGEST_NAME * 20],
    ['token', 200],
    ['password', LONGEST_PASSWORD],
  ] as const) {
    if ((greeting[field]?.length ?? 0) > longest) {
      throw new RoomError(field === 'name' ? 'bad-name' : `wrong-${field}`);
    }
  }
  const connection = await connect(endpoint, greeting, whileOffline, auth);
  if (!connection.ok) {
    throw new RoomError(connection.reason);
  }
  return roomOn(connection.value);
}

/** Opens a room, as its host. Rejects with a `RoomError`. */
export function createRoom<Config = unknown, Move = unknown, View = unknown>(options: {
  url: string;
  /** Not needed where the server has accounts. */
  name?: string;
  auth?: Auth;
  whileOffline?: WhileOffline;
  /** Opens a class, as its teacher, who is never seated. */
  classroom?: boolean;
}): Promise<Room<Config, Move, View>> {
  return enter(options, { name: options.name, classroom: options.classroom });
}

export interface JoinOptions {
  url: string;
  code: string;
  /** Not needed with a token, in a class that hands out names, or where the server has accounts. */
  name?: string;
  auth?: Auth;
  token?: string;
  password?: string;
  /** Joins a class as its projector, which can only watch. */
  projector?: boolean;
  /** A token that this device once had for the room. If its member was removed, so is this one. */
  formerToken?: string;
  /** `hold`, the default, sends a request once the server is back. `refuse` answers `offline`. */
  whileOffline?: WhileOffline;
}

/** Joins a room, or with a token returns to a seat in it. Rejects with a `RoomError`. */
export async function joinRoom<Config = unknown, Move = unknown, View = unknown>(
  options: JoinOptions,
): Promise<Room<Config, Move, View>> {
  const { name, token, password, formerToken, projector } = options;
  const code = readCode(String(options.code));
  if (!code) {
    throw new RoomError('bad-code');
  }
  return enter(options, {
    code,
    name,
    formerToken,
    projector,
    token: token ?? undefined,
    password: password ?? undefined,
  });
}
