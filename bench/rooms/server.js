// One engine's server in a process of its own, on loopback. It reports its own use when asked.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { forBoardgameIo, forParlour } from './game.js';

// `data` is a folder, or a PostgreSQL URL.
const [engine, data] = process.argv.slice(2);

async function parlour() {
  const { attachRooms, openPostgres, openSqlite } =
    await import('../../packages/rooms-server/dist/index.js');
  const { race } = await import('../../packages/core/dist/index.js');
  const { memoryPairs } = await import('../../packages/memory-pairs/dist/index.js');
  const store = await (data.startsWith('postgres') ? openPostgres(data) : openSqlite(data));
  const server = createServer();
  // Every client comes from one address here.
  const limits = { roomsPerHour: 1e6, connectionsPerAddress: 1e6, messagesPerSecond: 1e6 };
  await attachRooms(server, { games: [forParlour, race(memoryPairs)], store, limits });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function boardgameIo() {
  const { Server } = createRequire(import.meta.url)('boardgame.io/server');
  const { app, db } = Server({ games: [forBoardgameIo(engine === 'deltas')], origins: [false] });
  await db.connect();
  // Its own `run` cannot be bound to loopback.
  await once(app.server.listen(0, '127.0.0.1'), 'listening');
  return app.server;
}

const server = await (engine === 'parlour' ? parlour() : boardgameIo());
const sockets = [];
server.on('connection', (socket) => sockets.push(socket));

process.on('disconnect', () => process.exit());
process.on('message', (wantsMemory) => {
  if (wantsMemory) {
    globalThis.gc();
  }
  const { user, system } = process.cpuUsage();
  const bytes = sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0);
  process.send({ cpu: user + system, bytes, ...process.memoryUsage() });
});
process.send(server.address().port);
