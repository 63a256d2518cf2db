import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createRoom, joinRoom } from '@parlour/rooms';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres, testsPostgres } from '../../../tooling/programs/postgres.js';
import { startServer } from './fixtures/process.js';

vi.setConfig({ testTimeout: 180_000, hookTimeout: 60_000 });

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
const SIDE = 60;

async function started(...args) {
  const server = await startServer(...args);
  onTestFinished(() => server.stop());
  return server;
}

function folder() {
  const made = mkdtempSync(path.join(tmpdir(), 'parlour-data-'));
  onTestFinished(() => rmSync(made, { recursive: true, force: true }));
  return made;
}

async function pair(hostsServer, guestsServer, game, config) {
  const host = await createRoom({ url: hostsServer.url, name: 'Ada' });
  const guest = await joinRoom({ url: guestsServer.url, code: host.code, name: 'Ben' });
  onTestFinished(() => [host, guest].forEach((room) => room.close()));
  await host.start(game, config);
  await eventually(() => expect(guest.getSnapshot().view).not.toBeNull());
  return [host, guest];
}

/** Both players of each room flag fresh cells without pause. A lost flag is missing, and so is a doubled one. */
async function underLoad(servers, count) {
  const rooms = await Promise.all(
    Array.from({ length: count }, () =>
      pair(servers[0], servers.at(-1), 'minesweeper', { width: SIDE, height: SIDE }),
    ),
  );
  const players = rooms.flatMap((both) =>
    both.map((room, seat) => ({ room, seat, flagged: [], first: room.getSnapshot().revision })),
  );
  let isRunning = true;
  const running = players.map(async ({ room, seat, flagged }) => {
    for (let cell = seat; isRunning && cell < SIDE * SIDE; cell += 2) {
      expect(await room.send({ type: 'flag', cell })).toEqual({ ok: true, value: null });
      flagged.push(cell);
    }
  });
  return {
    /** Waits until those seats have each made some more moves. */
    async goesOn(seats = [0, 1]) {
      const awaited = players
        .filter(({ seat }) => seats.includes(seat))
        .map(({ flagged }) => [flagged, flagged.length + 10]);
      await eventually(() =>
        expect(awaited.every(([flagged, goal]) => flagged.length >= goal)).toBe(true),
      );
    },
    async expectEveryMoveOnce() {
      isRunning = false;
      await Promise.all(running);
      for (const [at, { room, flagged, first }] of players.entries()) {
        const acknowledged = [...flagged, ...players[at ^ 1].flagged].sort((a, b) => a - b);
        await eventually(() =>
          expect(room.getSnapshot().revision).toBe(first + acknowledged.length),
        );
        expect(
          room
            .getSnapshot()
            .view.cells.flatMap((shown, cell) => (shown === 'flagged' ? [cell] : [])),
        ).toEqual(acknowledged);
      }
    },
  };
}

const LIGHTNING = { count: 8, displaySeconds: 0.5 };
const reachRecall = (rooms) =>
  eventually(() =>
    expect(rooms.map((room) => room.getSnapshot().view.phase)).toEqual(['recall', 'recall']),
  );

async function survivesKills(args) {
  let server = await started(args);
  const load = await underLoad([server], 10);
  const lightning = await pair(server, server, 'memory-quiz', LIGHTNING);
  for (let kill = 0; kill < 3; kill += 1) {
    await load.goesOn();
    await server.stop('SIGKILL');
    server = await started([...args, '--port', server.port]);
  }
  await load.goesOn();
  await load.expectEveryMoveOnce();
  await reachRecall(lightning);
}

test('on SQLite, kill -9 under load loses and doubles nothing, and timers still fire', () =>
  survivesKills(['--data', folder()]));

test.skipIf(process.platform === 'win32')(
  'a disk that really fills refuses moves, and loses none',
  async () => {
    const args = ['--data', folder()];
    const cramped = await started(args, { wrap: ['sh', '-c', 'ulimit -f 600; exec "$@"', 'sh'] });
    const [ada] = await pair(cramped, cramped, 'minesweeper', { width: SIDE, height: SIDE });
    let flags = 0;
    let result;
    while ((result = await ada.send({ type: 'flag', cell: flags })).ok) {
      flags += 1;
    }
    expect(result.reason).toBe('storage-full');
    expect((await fetch(cramped.url)).status).toBe(200);
    await cramped.stop();
    await started([...args, '--port', cramped.port]);
    await ada.send({ type: 'flag', cell: flags });
    expect(ada.getSnapshot().view.minesLeft).toBe(30 - flags - 1);
  },
);

describe.runIf(testsPostgres())('on PostgreSQL', () => {
  let database;
  beforeAll(async () => void (database = await startPostgres()));
  afterAll(() => database?.remove());
  const args = () => ['--database-url', database.url];
  const twoServers = () => Promise.all([started(args()), started(args())]);

  test('kill -9 under load loses and doubles nothing, and timers still fire', () =>
    survivesKills(args()));

  test.skipIf(process.platform === 'win32')(
    'a process paused until it is taken for dead forks no room',
    async () => {
      const [a, b] = await twoServers();
      const load = await underLoad([a, b], 4);
      const lightning = await pair(a, b, 'memory-quiz', LIGHTNING);
      await load.goesOn();
      a.signal('SIGSTOP');
      await load.goesOn([1]);
      const loaded = load.expectEveryMoveOnce();
      await eventually(() =>
        expect(lightning[1].getSnapshot()).toMatchObject({
          view: { phase: 'recall' },
          room: { members: [{ connected: false }, { connected: true }] },
        }),
      );
      a.signal('SIGCONT');
      await loaded;
      await reachRecall(lightning);
      await eventually(() =>
        expect(lightning[1].getSnapshot().room.members[0].connected).toBe(true),
      );
    },
  );

  test('when one process is killed, the other serves its rooms and seats', async () => {
    const [a, b] = await twoServers();
    const load = await underLoad([a, b], 4);
    const [host, guest] = await pair(a, b, 'memory-quiz', LIGHTNING);
    await load.goesOn();
    await a.stop('SIGKILL');
    await load.goesOn([1]);
    host.close();
    const moved = await joinRoom({ url: b.url, code: host.code, token: host.token });
    onTestFinished(moved.close);
    expect(moved.getSnapshot().seats).toEqual([0]);
    await started([...args(), '--port', a.port]);
    await load.goesOn();
    await load.expectEveryMoveOnce();
    await reachRecall([moved, guest]);
  });

  test('when the database crashes, moves wait for it, and health says so', async () => {
    const [a, b] = await twoServers();
    const load = await underLoad([a, b], 4);
    const lightning = await pair(a, b, 'memory-quiz', LIGHTNING);
    const health = (status) =>
      eventually(async () => expect((await fetch(`${a.url}/health`)).status).toBe(status));
    await load.goesOn();
    await database.crash();
    await health(503);
    await database.start();
    await health(200);
    await load.goesOn();
    await load.expectEveryMoveOnce();
    await reachRecall(lightning);
    expect(await a.stop('SIGTERM')).toBe(0);
  });
});
