import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom, joinRoom } from '@parlour/rooms';
import { beginHomework, handIn, homeworkResults, setHomework } from '@parlour/rooms/homework';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres, testsPostgres } from '../../../tooling/programs/postgres.js';
import { startServer } from './fixtures/process.js';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
const SIDE = 60;
const ROUNDS = 20;

/** Each pupil flags fresh cells without pause. A lost flag is missing, and so is a doubled one. */
async function race(server) {
  const teacher = await createRoom({ url: server.url, name: 'Teacher', classroom: true });
  const joining = Array.from({ length: 10 }, () =>
    joinRoom({ url: server.url, code: teacher.code }),
  );
  const pupils = (await Promise.all(joining)).map((room) => ({ room, flagged: [] }));
  onTestFinished(() =>
    [teacher, ...pupils.map(({ room }) => room)].forEach((room) => room.close()),
  );
  await teacher.start('minesweeper-race', { game: { width: SIDE, height: SIDE, mines: 900 } });
  await teacher.skip();
  const cellsOf = (room, shown) =>
    room.getSnapshot().view.own.cells.flatMap((cell, at) => (cell === shown ? [at] : []));
  await eventually(() =>
    expect(pupils.every(({ room }) => cellsOf(room, 0).length > 0)).toBe(true),
  );
  let isRunning = true;
  const running = pupils.map(async ({ room, flagged }) => {
    for (const cell of cellsOf(room, 'covered')) {
      if (isRunning) {
        expect(await room.send({ type: 'flag', cell })).toEqual({ ok: true, value: null });
        flagged.push(cell);
      }
    }
  });
  return {
    done: () => Math.min(...pupils.map(({ flagged }) => flagged.length)),
    async check() {
      isRunning = false;
      await Promise.all(running);
      for (const { room, flagged } of pupils) {
        expect(cellsOf(room, 'flagged')).toEqual(flagged);
        expect(room.getSnapshot().view.own.clicks).toBe(flagged.length + 1);
      }
    },
  };
}

/** Children hand in round after round. Each is sent until it is answered, and never after that. */
async function homework(server) {
  const terms = { game: 'memory-quiz', rounds: ROUNDS, dueAt: Date.now() + 3_600_000 };
  const { homework: set, secret } = (await setHomework(server, terms)).value;
  const { id, config } = set;
  const answered = [];
  let isRunning = true;
  async function persist(asking) {
    const answer = await asking();
    return /unreachable/.test(answer.reason) ? sleep(50).then(() => persist(asking)) : answer;
  }
  async function child(name) {
    const token = name.padEnd(32, '-');
    const { seeds } = (await persist(() => beginHomework(server, { id, token, name }))).value;
    for (const [round, seed] of seeds.entries()) {
      const match = { format: 1, game: 'memory-quiz', version: 2, config, seats: 1, seed };
      const record = {
        ...match,
        began: 0,
        endedAt: 20_000,
        moves: [[20_000, 0, { type: 'stop' }]],
      };
      if (isRunning) {
        const { reason = 'taken' } = await persist(() =>
          handIn(server, { id, token, round, record }),
        );
        expect(['taken', 'already-handed-in']).toContain(reason);
        answered.push(`${name} ${round}`);
      }
    }
  }
  const running = ['A', 'B', 'C'].map(async (desk) => {
    for (let turn = 0; isRunning; turn += 1) {
      await child(desk + turn);
    }
  });
  return {
    done: () => answered.length,
    async check() {
      isRunning = false;
      await Promise.all(running);
      const { children, rounds } = (await homeworkResults(server, secret)).value.results;
      const nameOf = (child) => children.find((each) => each.id === child).name;
      const stored = rounds.flatMap(({ attempts }, at) =>
        attempts.map(({ child }) => `${nameOf(child)} ${at}`),
      );
      expect(stored.sort()).toEqual(answered.sort());
    },
  };
}

async function survivesKills(args) {
  let server = await startServer(args);
  onTestFinished(() => server.stop());
  const loads = [await race(server), await homework({ url: server.url })];
  for (let kill = 0; kill <= 3; kill += 1) {
    const goals = loads.map(({ done }) => done() + 10);
    await eventually(() => expect(loads.every(({ done }, at) => done() >= goals[at])).toBe(true));
    if (kill < 3) {
      await server.stop('SIGKILL');
      server = await startServer([...args, '--port', server.port]);
    }
  }
  await Promise.all(loads.map(({ check }) => check()));
}

test('on SQLite, kill -9 during a race and hand-ins loses and doubles nothing', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'parlour-data-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  await survivesKills(['--data', folder]);
});

test.runIf(testsPostgres())('on PostgreSQL, it loses and doubles nothing either', async () => {
  const database = await startPostgres();
  onTestFinished(() => database.remove());
  await survivesKills(['--database-url', database.url]);
});
