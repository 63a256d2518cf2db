import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../tooling/packages.js';
import { percentile, round, verdict } from './report.js';
import { openMatch } from './rooms/matches.js';

const ENGINES = {
  parlour: 'Parlour, stored in SQLite',
  memory: 'boardgame.io, in memory',
  deltas: 'boardgame.io, in memory, with deltaState',
};

const LONGEST_RUN_MS = 120_000;

/** Runs `work` against a fresh server, and clears everything away. */
async function withServer(engine, work) {
  // Beside the checkout, since a temporary folder may be in memory, where a sync is free.
  const data = mkdtempSync(path.join(root, 'node_modules', '.bench-'));
  const child = fork(new URL('rooms/server.js', import.meta.url), [engine, data], {
    execArgv: ['--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const [port] = await once(child, 'message');
  const matches = [];
  async function growTo(count) {
    while (matches.length < count) {
      const more = Array.from({ length: Math.min(20, count - matches.length) });
      matches.push(
        ...(await Promise.all(more.map(() => openMatch(engine, `http://127.0.0.1:${port}`)))),
      );
    }
  }
  async function usage(wantsMemory = false) {
    child.send(wantsMemory);
    return (await once(child, 'message'))[0];
  }
  try {
    const stuck = sleep(LONGEST_RUN_MS, null, { ref: false }).then(() => {
      throw new Error(`${ENGINES[engine]} did not finish.`);
    });
    return await Promise.race([work({ matches, growTo, usage }), stuck]);
  } finally {
    matches.forEach((match) => match.close());
    child.kill();
    await once(child, 'exit');
    rmSync(data, { recursive: true, force: true });
  }
}

/** Latency counts from when a move was due, so a server that falls behind cannot hide it. */
async function drive({ matches, usage }, perSecond, seconds) {
  const total = perSecond * seconds;
  const turns = matches.map(() => Promise.resolve());
  const latencies = [];
  const before = await usage();
  const began = performance.now();
  for (let move = 0; move < total; move += 1) {
    const due = began + (move * 1000) / perSecond;
    if (due > performance.now()) {
      await sleep(due - performance.now());
    }
    const at = move % matches.length;
    turns[at] = turns[at]
      .then(matches[at].move)
      .then(() => latencies.push(performance.now() - due));
  }
  await Promise.all(turns);
  const elapsed = performance.now() - began;
  const after = await usage();
  return {
    'moves/s': round((total * 1000) / elapsed),
    'CPU µs/move': round((after.cpu - before.cpu) / total),
    'bytes/move': round((after.bytes - before.bytes) / total),
    'p50 ms': round(percentile(latencies, 0.5)),
    'p99 ms': round(percentile(latencies, 0.99)),
  };
}

async function sideBySide() {
  async function underLoad(server) {
    await server.growTo(200);
    await drive(server, 1000, 5);
    return drive(server, 1000, 10);
  }
  const ours = await withServer('parlour', underLoad);
  const theirs = await withServer('memory', underLoad);
  // Its patches take too long to make at that rate, so only their size is measured.
  const { 'bytes/move': deltaBytes } = await withServer('deltas', async (server) => {
    await server.growTo(2);
    return drive(server, 10, 2);
  });
  console.log('200 rooms, 1,000 moves a second');
  console.table({
    [ENGINES.parlour]: ours,
    [ENGINES.memory]: theirs,
    [ENGINES.deltas]: { 'bytes/move': deltaBytes },
  });
  const cpu = ours['CPU µs/move'] / theirs['CPU µs/move'];
  const bytes = ours['bytes/move'] / Math.min(theirs['bytes/move'], deltaBytes);
  verdict(`a move takes ${round(cpu)} of boardgame.io's CPU`, cpu <= 1);
  verdict(`a move sends ${round(bytes)} of its bytes, at its better setting`, bytes < 1);
}

const atScale = () =>
  withServer('parlour', async (server) => {
    const memory = {};
    const empty = await server.usage(true);
    for (const count of [100, 1000]) {
      await server.growTo(count);
      await drive(server, 1000, 4);
      const full = await server.usage(true);
      const perRoom = (what) => round((full[what] - empty[what]) / count / 1000);
      memory[`${count} rooms`] = {
        'heap kB/room': perRoom('heapUsed'),
        'resident kB/room': perRoom('rss'),
      };
    }
    const result = await drive(server, 1000, 20);
    console.table({ '1,000 rooms': result });
    console.table(memory);
    verdict('1,000 rooms at 1,000 moves a second have a p99 under 50 ms', result['p99 ms'] < 50);
  });

const longGames = () =>
  withServer('parlour', async (server) => {
    await server.growTo(4);
    const runs = [];
    for (let run = 0; run < 4; run += 1) {
      runs.push(await drive(server, 200, 10));
    }
    const [early, late] = [runs[1], runs.at(-1)];
    console.table({ 'moves 500–1,000': early, 'moves 1,500–2,000': late });
    const ratio = late['CPU µs/move'] / early['CPU µs/move'];
    verdict(
      `a late move costs ${round(ratio)} of an early one (runs differ by up to 0.15)`,
      ratio < 1.15,
    );
  });

export async function run() {
  await sideBySide();
  await atScale();
  await longGames();
}
