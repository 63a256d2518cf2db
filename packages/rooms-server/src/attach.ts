import type { Server as HttpServer } from 'node:http';
import type { Server as HttpsServer } from 'node:https';
import { isRace } from '@parlour/core/host';
import { LARGEST_MESSAGE, type ClientEvents, type ServerEvents } from '@parlour/rooms/protocol';
import { Server } from 'socket.io';
import type { Context, Logger } from './context.ts';
import { serveSocket } from './transport/socket.ts';
import { createOriginRules } from './transport/origins.ts';
import { UsageByAddress } from './transport/usage.ts';
import { limitsFrom, type Limits } from './limits.ts';
import { withRacingAgent } from './race/agent.ts';
import { LiveRoom } from './room/live-room.ts';
import type { HostedGame } from './room/record.ts';
import { randomText } from './secrets.ts';
import type { Authenticate } from './site/accounts.ts';
import { createMatchReporter, type MatchEnd } from './site/match-reporter.ts';
import type { RoomStore } from './stores/store.ts';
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
  /** Says who each connection is, or `null` to refuse it. One account is one member on any device. */
  authenticate?: Authenticate;
  /** Called for each finished match until it returns or resolves, even across a crash. */
  onMatchEnd?: (end: MatchEnd) => unknown;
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

/** Rare, since every socket pays for it. A client whose player is waiting probes sooner. */
const HEARTBEAT_MS = 10_000;

const ERRORS_ONLY: Logger = {
  info: () => {},
  error: (fields, message) => console.error(message, fields),
};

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
    authenticate,
    onMatchEnd,
  } = options;
  const limits = limitsFrom(options.limits);
  const origins = createOriginRules(allowedOrigins, trustedProxies);
  const hosted = options.games.map((each) =>
    withRacingAgent('game' in each ? each : { game: each }),
  );
  const offered = hosted.map(({ game, agent }) => ({
    id: game.id,
    seats: game.seats,
    computerLevels: agent?.levels ?? 0,
    ...(isRace(game) && { raceOf: game.solo.id }),
  }));
  const usageByAddress = new UsageByAddress(limits);
  const rooms = new Map<string, LiveRoom>();
  let isClosing = false;

  const process = randomText(6);
  const onError = (err: unknown): void =>
    log.error({ err }, 'A finished match was not reported, and will be again');
  const context: Context = {
    process,
    authenticate,
    reporter: onMatchEnd && createMatchReporter({ store, process, onMatchEnd, onError }),
    games: new Map(hosted.map((each) => [each.game.id, each])),
    store,
    limits,
    log,
    dead: new Map(),
    serverInfo: () => ({
      games: offered,
      address: address?.() ?? null,
      heartbeatMs: HEARTBEAT_MS,
      answersProbes: true,
      ...(authenticate && { hasAccounts: true }),
    }),
    announce: (code, revision) => void io.serverSideEmit('committed', code, revision),
  };
  const upkeep = await startUpkeep(context, rooms, () => usageByAddress.forgetIdle());

  const io = new Server<ClientEvents, ServerEvents, ProcessEvents>(server, {
    path: `${base.replace(/\/$/, '')}/socket.io/`,
    transports: ['websocket'],
    serveClient: false,
    // A message somewhat too large is refused by name. One far too large ends its connection unread.
    maxHttpBufferSize: LARGEST_MESSAGE * 4,
    connectTimeout: 5000,
    pingInterval: HEARTBEAT_MS,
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
    const usage = usageByAddress.at(origins.addressOf(socket.request));
    if (!origins.allowsOrigin(socket.request)) {
      next(new Error('origin-not-allowed'));
    } else if (usage.connections >= limits.connectionsPerAddress) {
      next(new Error('too-many-connections'));
    } else {
      usage.connections += 1;
      socket.conn.once('close', () => (usage.connections -= 1));
      socket.data = usage;
      next();
    }
  });
  io.on('connection', (socket) => serveSocket({ context, roomAt, socket, usage: socket.data }));

  async function close(): Promise<void> {
    isClosing = true;
    // Closed from beneath, which clients take as a reason to dial again.
    io.engine.close();
    await Promise.all(
      [...rooms.values()].map((room) => {
        room.clients.clear();
        return room.dropStaleLinks();
      }),
    );
    await context.reporter?.stop();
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
