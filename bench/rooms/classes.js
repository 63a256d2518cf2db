// Classes that race at Memory Pairs, against servers in processes of their own, on loopback.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom, joinRoom } from '../../packages/rooms/dist/index.js';
import { root } from '../../tooling/packages.js';
import { percentile, round } from '../report.js';

const LONGEST_RUN_MS = 85_000;

async function startServer(data) {
  const child = fork(new URL('server.js', import.meta.url), ['parlour', data], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const [port] = await once(child, 'message');
  return {
    url: `http://127.0.0.1:${port}`,
    async usage() {
      child.send(false);
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

/** A child who remembers nothing, so that the round outlasts the run. */
async function flip(room) {
  const { cards, open } = room.getSnapshot().view.own;
  const shut = [...cards.keys()].filter((at) => cards[at].takenBy === null && !open.includes(at));
  const sent = await room.send({
    type: 'flip',
    card: shut[Math.floor(Math.random() * shut.length)],
  });
  if (!sent.ok) {
    throw new Error(`A move was refused: ${sent.reason}`);
  }
}

/** Every child moves at that rate, from a moment of their own. Latency counts from when a move was due. */
async function drive(servers, children, perSecond, seconds) {
  const usage = async (what) =>
    (await Promise.all(servers.map((server) => server.usage()))).reduce(
      (sum, each) => sum + each[what],
      0,
    );
  const [cpu, bytes] = [await usage('cpu'), await usage('bytes')];
  const latencies = [];
  const began = performance.now();
  await Promise.all(
    children.map(async (child) => {
      const offset = Math.random();
      for (let move = 0; move < perSecond * seconds; move += 1) {
        const due = began + ((move + offset) * 1000) / perSecond;
        await sleep(Math.max(due - performance.now(), 0));
        await flip(child);
        latencies.push(performance.now() - due);
      }
    }),
  );
  return {
    'moves/s': round((latencies.length * 1000) / (performance.now() - began)),
    'CPU µs/move': round(((await usage('cpu')) - cpu) / latencies.length),
    'bytes/move': round(((await usage('bytes')) - bytes) / latencies.length),
    'p50 ms': round(percentile(latencies, 0.5)),
    'p99 ms': round(percentile(latencies, 0.99)),
  };
}

/**
 * Each class has a teacher and a projector too. With several processes, a class is on one of them
 * unless `isSplit`, when its children alternate.
 */
export async function measureClasses({
  classes,
  size,
  databaseUrl,
  processes = 1,
  isSplit,
  seconds = 15,
}) {
  // Beside the checkout, since a temporary folder may be in memory, where a sync is free.
  const folder = mkdtempSync(path.join(root, 'node_modules', '.bench-'));
  const servers = await Promise.all(
    Array.from({ length: processes }, () => startServer(databaseUrl ?? folder)),
  );
  const opened = [];
  const keep = (room) => (opened.push(room), room);
  async function measure() {
    const children = [];
    const teachers = [];
    for (let at = 0; at < classes; at += 1) {
      const urlFor = (child) => servers[(at + (isSplit ? child : 0)) % processes].url;
      const teacher = keep(await createRoom({ url: urlFor(0), name: 'Teacher', classroom: true }));
      const { code } = teacher;
      keep(await joinRoom({ url: urlFor(0), code, projector: true }));
      const joining = Array.from({ length: size }, (_, child) =>
        joinRoom({ url: urlFor(child), code }).then(keep),
      );
      children.push(...(await Promise.all(joining)));
      teachers.push(teacher);
    }
    for (const teacher of teachers) {
      await teacher.start('memory-pairs-race', { game: { pairs: 15 } });
    }
    while (!children.every((child) => child.getSnapshot().view)) {
      await sleep(50, null, { ref: false });
    }
    await drive(servers, children, 1, 4);
    return drive(servers, children, 1, seconds);
  }
  try {
    const stuck = sleep(LONGEST_RUN_MS, null, { ref: false }).then(() => {
      throw new Error('The classes did not finish.');
    });
    return await Promise.race([measure(), stuck]);
  } finally {
    opened.forEach((room) => room.close());
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true, force: true });
  }
}
