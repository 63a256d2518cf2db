import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { freePort, startPostgres, testsPostgres } from '../../tooling/programs/postgres.js';
import { createApp, install, serve, writeFiles } from './apps.js';

const SERVER = `
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { rithmomachia } from '@parlour/rithmomachia';
import { attachRooms, openPostgres, openSqlite } from '@parlour/rooms-server';

const { PORT, DATABASE, HEARD, DELAY } = process.env;
const accounts = new Map([['key-a', { id: 'a', name: 'Ada' }], ['key-b', { id: 'b', name: 'Ben' }]]);
const server = createServer();
await attachRooms(server, {
  games: [rithmomachia],
  store: await (DATABASE ? openPostgres(DATABASE) : openSqlite('data')),
  authenticate: async ({ auth }) => accounts.get(auth) ?? null,
  async onMatchEnd(end) {
    await sleep(Number(DELAY));
    appendFileSync(HEARD, JSON.stringify(end) + '\\n');
  },
});
server.listen(PORT, '127.0.0.1', () => console.log('http://127.0.0.1:' + PORT + '/'));
`;

const CLIENT = `
export { verifyRecord } from '@parlour/core';
export { rithmomachia } from '@parlour/rithmomachia';
export { createRoom, joinRoom } from '@parlour/rooms';
`;

/** How long the site takes over a result, in each life of the server. The slow ones die holding them. */
const DELAYS = [60_000, 0, 60_000, 5];
const MATCHES_PER_LIFE = 3;

let app, parlour;

test.beforeAll(async () => {
  app = createApp();
  writeFiles(app, { 'server.js': SERVER, 'client.js': CLIENT });
  await install(
    app,
    ...['core', 'rithmomachia', 'rooms', 'rooms-server'].map((name) => `@parlour/${name}`),
  );
  parlour = await import(pathToFileURL(path.join(app, 'client.js')));
});

for (const store of ['SQLite', 'PostgreSQL']) {
  test(`on ${store}, a site refuses a stranger and hears of every match through kill -9`, async () => {
    test.skip(store === 'PostgreSQL' && !testsPostgres(), 'PostgreSQL is not installed');
    const { createRoom, joinRoom, rithmomachia, verifyRecord } = parlour;
    const database = store === 'PostgreSQL' ? await startPostgres() : null;
    const file = path.join(app, `${store}.jsonl`);
    writeFileSync(file, '');
    const settings = { PORT: await freePort(), DATABASE: database?.url ?? '', HEARD: file };
    const start = (DELAY) => serve(app, ['server.js'], { ...settings, DELAY });
    const heard = () => {
      const ends = readFileSync(file, 'utf8').split('\n').slice(0, -1);
      return [...new Map(ends.map((line) => [JSON.parse(line).id, JSON.parse(line)])).values()];
    };
    let server, ada, ben;
    try {
      server = await start(DELAYS[0]);
      const { url } = server;
      ada = await createRoom({ url, auth: 'key-a' });
      const { code } = ada;
      ben = await joinRoom({ url, code, auth: 'key-b' });
      await expect(joinRoom({ url, code, name: 'Ada', auth: 'guess' })).rejects.toMatchObject({
        reason: 'not-signed-in',
      });

      for (const delay of [...DELAYS.slice(1), 0]) {
        for (let match = 0; match < MATCHES_PER_LIFE; match += 1) {
          expect((await ada.start('rithmomachia')).ok).toBe(true);
          await expect.poll(() => ben.getSnapshot().round).toBe(ada.getSnapshot().round);
          expect((await ben.send({ type: 'resign' })).ok).toBe(true);
        }
        await server.stop('SIGKILL');
        server = await start(delay);
        await expect.poll(() => ada.getSnapshot().connection).toBe('connected');
      }

      await expect.poll(heard, { timeout: 30_000 }).toHaveLength(DELAYS.length * MATCHES_PER_LIFE);
      for (const { players, outcome, scores, record } of heard()) {
        expect(players.map(({ id }) => id)).toEqual(['a', 'b']);
        expect(outcome).toEqual({ winners: [0] });
        expect(verifyRecord(rithmomachia, record).value).toMatchObject({ outcome, scores });
      }
    } finally {
      ada?.close();
      ben?.close();
      await server?.stop();
      await database?.remove();
    }
  });
}
