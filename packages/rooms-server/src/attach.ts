import type { Server as HttpServer } from 'node:http';
import type { Server as HttpsServer } from 'node:https';
import { LARGEST_MESSAGE, type ClientEvents, type ServerEvents } from '@parlour/rooms/protocol';
import { Server } from 'socket.io';
import type { Context, Logger } from './context.ts';
import { converse } from './conversation.ts';
import { createGate } from './gate.ts';
import { DEFAULT_LIMITS, Visitors, type Limits } from './limits.ts';
import { LiveRoom } from './live-room.ts';
import type { HostedGame } from './record.ts';
import { randomText } from './secrets.ts';
import type { RoomStore } from './store.ts';
import { startUpkeep } from './upkeep.ts';

export interface RoomsOptions {
  games: (HostedGame | HostedGame['game'])[];
  /** Closed along with the rooms. */
  store: RoomStore;
  /** The path that a client's `url` ends in. Default: the root. */
  base?: string;
  /** Sites on other origins whose pages may connect, or `*`. */
  allowedOrigins?: string[];
  /** Addresses or ranges whose `X-Forwarded-*` headers are believed. */
  trustedProxies?: string[];
  /** Where other devices reach the server, for links made on the server's own machine. */
  address?: () => string | null;
  limits?: Partial<Limits>;
  /** Default: errors go to the console. */
  log?: Logger;
}

export interface Rooms {
  /** Rooms and connections are this process's own. */
  health(): { ok: boolean; rooms: number; connections: number };
  /** Finishes the work in hand and drops every socket. The HTTP server is left open. */
  close(): Promise<void>;
}

interface ProcessEvents {
  committed(code: string, revision: number): void;
}

const ERRORS_ONLY: Logger = {
  info: () => {},
  error: (fields, message) => console.error(message, fields),
};

function limitsFrom(given: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS, ...given };
  for (const [name, value] of Object.entries(limits)) {
    if (!(name in DEFAULT_LIMITS) || typeof value !== 'number' || !(value >= 1 && value <= 1e9)) {
      throw new TypeError(
        `The limit ${name}=${value} is not one of ${Object.keys(DEFAULT_LIMITS).join(', ')} with a number from 1 to 1e9.`,
      );
    }
  }
  return limits;
}

/** Serves rooms for these games on an HTTP server of your own. */
export async function attachRooms(
  server: HttpServer | HttpsServer,
  options: RoomsOptions,
): Promise<Rooms> {
  const {
    store,
    base = '',
    allowedOrigins = [],
    trustedProxies = [],
    address,
    log = ERRORS_ONLY,
  } = options;
  const limits = limitsFrom(options.limits);
  const gate = createGate(allowedOrigins, trustedProxies);
  const hosted = options.games.map((each): HostedGame => ('game' in each ? each : { game: each }));
  const offered = hosted.map(({ game: { id, seats }, agent }) => ({
    id,
    seats,
    computerLevels: agent?.levels ?? 0,
  }));
  const visitors = new Visitors(limits);
  const rooms = new Map<string, LiveRoom>();
  let isClosing = false;

  const context: Context = {
    process: randomText(6),
    games: new Map(hosted.map((each) => [each.game.id, each])),
    store,
    limits,
    log,
    dead: new Map(),
    serverInfo: () => ({ games: offered, address: address?.() ?? null }),
    announce: (code, revision) => void io.serverSideEmit('committed', code, revision),
  };
  const upkeep = await startUpkeep(context, rooms, () => visitors.forgetIdle());

  const io = new Server<ClientEvents, ServerEvents, ProcessEvents>(server, {
    path: `${base.replace(/\/$/, '')}/socket.io/`,
    transports: ['websocket'],
    serveClient: false,
    // A message somewhat too large is refused by name. One far too large ends its connection unread.
    maxHttpBufferSize: LARGEST_MESSAGE * 4,
    connectTimeout: 5000,
    pingInterval: 10_000,
    pingTimeout: 8000,
    allowRequest: (_, decide) => decide(null, !isClosing),
    ...(store.adapter && { adapter: store.adapter() }),
  });

  function roomAt(code: string): LiveRoom {
    const room: LiveRoom =
      rooms.get(code) ??
      new LiveRoom(context, code, () => rooms.get(code) === room && rooms.delete(code));
    rooms.set(code, room);
    return room;
  }

  io.on('committed', (code, revision) => rooms.get(code)?.check(revision));
  io.use((socket, next) => {
    const visitor = visitors.at(gate.addressOf(socket.request));
    if (!gate.allowsOrigin(socket.request)) {
      next(new Error('origin-not-allowed'));
    } else if (visitor.connections >= limits.connectionsPerAddress) {
      next(new Error('too-many-connections'));
    } else {
      visitor.connections += 1;
      socket.conn.once('close', () => (visitor.connections -= 1));
      socket.data = visitor;
      next();
    }
  });
  io.on('connection', (socket) => converse({ context, roomAt, socket, visitor: socket.data }));

  async function close(): Promise<void> {
    isClosing = true;
    // Closed from beneath, which clients take as a reason to dial again.
    io.engine.close();
    await Promise.all(
      [...rooms.values()].map((room) => {
        room.guests.clear();
        return room.tidy();
      }),
    );
    await upkeep.stop();
    await io.sockets.adapter.close();
    await store.close();
  }

  let closed: Promise<void> | undefined;
  return {
    health: () => ({
      ok: upkeep.isHealthy() && !isClosing,
      rooms: rooms.size,
      connections: io.sockets.sockets.size,
    }),
    close: () => (closed ??= close()),
  };
}
