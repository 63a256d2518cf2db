// A school behind one address, against the real server on loopback. `PARLOUR_CLI` names another build.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { startServer } from '../apps/server/src/fixtures/process.js';
import { legalMoves } from '../packages/rithmomachia/dist/index.js';
import { createRoom, joinRoom } from '../packages/rooms/dist/index.js';
import { root } from '../tooling/packages.js';
import { round, verdict } from './report.js';
import { cutOffJoin } from './rooms/cut-off-join.js';

const LONGEST_WAIT_MS = 60_000;
const CHEAP_MS = 2000;

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, at) => work(at)));

async function withServer(work) {
  const data = mkdtempSync(path.join(root, 'node_modules', '.bench-'));
  const server = await startServer(['--data', data], { cli: process.env.PARLOUR_CLI });
  const { url } = server;
  const opened = [];
  const keep = (room) => (opened.push(room), room);
  try {
    await work({
      url,
      create: () => createRoom({ url, name: 'Teacher' }).then(keep),
      /** Resolves to whether the pupil got in. */
      join: ({ code }, name, password) =>
        joinRoom({ url, code, name, password })
          .then(keep)
          .then(Boolean, () => false),
    });
  } finally {
    opened.forEach((room) => room.close());
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
}

async function timeUntil(isDone) {
  const began = performance.now();
  while (!isDone() && performance.now() - began < LONGEST_WAIT_MS) {
    await sleep(10);
  }
  return performance.now() - began;
}

async function joinsAtOnce({ create, join }) {
  const rooms = await times(5, create);
  const entered = await times(295, (at) => join(rooms[at % 5], `Pupil ${at}`));
  const count = entered.filter(Boolean).length;
  verdict(`295 right joins at once all get in: ${count}`, count === 295);
}

async function joinsCutOff({ url, create, join }) {
  const room = await create();
  await times(24, (at) => cutOffJoin(url, room.code, `Ghost ${at}`, at));
  await sleep(500);
  const count = (await times(59, (at) => join(room, `Pupil ${at}`))).filter(Boolean).length;
  verdict(`after 24 joins were cut off, 59 pupils get in: ${count}`, count === 59);
}

const passwordJoins = (roomCount) =>
  async function ({ url, create, join }) {
    const rooms = await times(roomCount, create);
    await Promise.all(rooms.map((room) => room.command({ type: 'password', password: 'sesame' })));
    const pages = new Worker(new URL('rooms/page-loads.js', import.meta.url), { workerData: url });
    await once(pages, 'message');
    const wanted = 59 * roomCount;
    const entered = await times(wanted, (at) => join(rooms[at % roomCount], `P${at}`, 'sesame'));
    pages.postMessage('stop');
    const [slowest] = await once(pages, 'message');
    await pages.terminate();
    const count = entered.filter(Boolean).length;
    verdict(
      `${wanted} password joins all get in, and no page takes 2 s: ${count}, ${round(slowest)} ms`,
      count === wanted && slowest < CHEAP_MS,
    );
  };

async function againstComputer(create, level) {
  const room = await create();
  await room.command({ type: 'add-computer', level });
  await room.start('rithmomachia');
  const isMyTurn = () => room.getSnapshot().waitingFor.includes(0);
  async function moveAndWait() {
    await room.send(legalMoves(room.getSnapshot().view)[0]);
    return timeUntil(() => isMyTurn() || room.getSnapshot().connection === 'closed');
  }
  return { room, moveAndWait };
}

async function easyAmongHard({ create }) {
  const hard = await times(30, () => againstComputer(create, 5));
  const easy = await againstComputer(create, 1);
  hard.forEach(({ moveAndWait }) => void moveAndWait());
  await sleep(700);
  const slowest = Math.max(await easy.moveAndWait(), await easy.moveAndWait());
  verdict(
    `beside 30 rooms on level 5, level 1 replies within 2 s, with its pause: ${round(slowest)} ms`,
    slowest < CHEAP_MS,
  );
}

async function smallAmongHuge({ create }) {
  async function firstTap(size) {
    const room = await create();
    await room.start('minesweeper', { ...size, noGuess: true });
    await room.send({ type: 'reveal', cell: size.width + 1 });
    return room;
  }
  await times(8, () => firstTap({ width: 100, height: 100, mines: 4000 }));
  const small = await firstTap({ width: 9, height: 9, mines: 10 });
  const wait = await timeUntil(() => !small.getSnapshot().waitingFor.includes('dealer'));
  verdict(
    `beside 8 huge no-guess boards, a Beginner board is dealt within 2 s: ${round(wait)} ms`,
    wait < CHEAP_MS,
  );
}

export async function run() {
  for (const trial of [
    joinsAtOnce,
    joinsCutOff,
    passwordJoins(1),
    passwordJoins(10),
    easyAmongHard,
    smallAmongHuge,
  ]) {
    await withServer(trial);
  }
}
