import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { homeworkResults } from '@parlour/rooms/homework';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ADD, DONE, onBothStores, query, serve, temporaryFolder } from '../fixtures/harness.js';
import { answer, serveRaces } from '../fixtures/say.js';
import { openSqlite } from '../index.ts';

const commit = (revision, more) => ({
  code: 'ABC234',
  revision,
  activeAt: 5000,
  json: `"${revision}"`,
  move: null,
  clearsLog: false,
  ...more,
});
const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

onBothStores(({ kind, open, place }) => {
  async function opened() {
    const store = await open();
    onTestFinished(store.close);
    return store;
  }

  test('of commits that race for a revision, one wins, and only its move is logged', async () => {
    const store = await opened();
    for (const revision of [1, 2]) {
      const racers = [0, 1, 2, 3].map((racer) =>
        commit(revision, { json: `${racer}`, move: revision > 1 ? `${racer}` : null }),
      );
      const results = await Promise.all(racers.map(store.commit));
      expect(results.filter(Boolean)).toHaveLength(1);
      expect(await store.load('ABC234')).toBe(`${results.indexOf(true)}`);
    }
    expect(await store.commit(commit(4, { clearsLog: true }))).toBe(false);
    expect(await store.moves('ABC234', 10)).toEqual([await store.load('ABC234')]);
    expect(await store.revisions(['ABC234', "x'; --"])).toEqual(new Map([['ABC234', 2]]));
  });

  test('a new match clears the log, and expiry takes a room with its log', async () => {
    const store = await opened();
    for (const [at, more] of [
      {},
      { move: 'old' },
      { clearsLog: true },
      { move: 'new' },
    ].entries()) {
      await store.commit(commit(at + 1, more));
    }
    await store.expire(5000);
    expect(await store.moves('ABC234', 10)).toEqual(['new']);
    await store.expire(5001);
    expect([await store.load('ABC234'), await store.moves('ABC234', 10)]).toEqual([null, []]);
  });

  test('a database from a newer release is refused', async () => {
    await (await open()).close();
    if (kind === 'sqlite') {
      new Database(path.join(place(), 'rooms.sqlite')).exec('PRAGMA user_version = 99');
    } else {
      await query(place(), 'INSERT INTO parlour_migrations VALUES (99)');
    }
    await expect(open()).rejects.toThrow('schema version 99');
  });

  test('parts are stored with their room or not at all, and expire with it', async () => {
    const store = await opened();
    const part = (name, json) => ({ name, json });
    await store.commit(commit(1, { parts: [part('a', '1'), part('b', '1'), part('c', '1')] }));
    await store.commit(commit(2, { parts: [part('a', '2'), part('c', null)] }));
    expect(await store.commit(commit(2, { parts: [part('a', 'lost'), part('b', null)] }))).toBe(
      false,
    );
    expect(await store.loadParts('ABC234', 1)).toEqual({ json: '"2"', parts: [part('a', '2')] });
    expect((await store.loadParts('ABC234', 0)).parts).toHaveLength(2);
    await store.expire(6000);
    await store.commit(commit(1));
    expect((await store.loadParts('ABC234', 0)).parts).toEqual([]);
  });

  test('a version 3 database opens with its class in mid-race, and its homework', async () => {
    const { code, at, ...keys } = JSON.parse(readFileSync(fixture(`v3-${kind}.json`), 'utf8'));
    if (kind === 'sqlite') {
      cpSync(fixture('v3.sqlite'), path.join(place(), 'rooms.sqlite'));
    } else {
      await query(place(), readFileSync(fixture('v3.sql'), 'utf8'));
    }
    vi.useFakeTimers({ toFake: ['Date'], now: at + 1000 });
    onTestFinished(() => vi.useRealTimers());
    const server = await serveRaces(open());
    expect(await answer(await server.join({ code }, { token: keys.pupil }))).toEqual(DONE);
    const teacher = await server.join({ code }, { token: keys.teacher });
    expect((await teacher.results()).value).toMatchObject({
      children: [{ name: 'Mia' }],
      rounds: [{ attempts: [{ points: 1 }] }, { attempts: [{ points: 2 }] }],
    });
    expect((await homeworkResults(server, keys.secret)).value.results).toMatchObject({
      children: [{ name: 'Ben' }],
      rounds: [{ attempts: [{ timeMs: 900 }] }, { attempts: [] }],
    });
  });

  test('a version 1 database opens whole, plays on and replays', async () => {
    const { code, token, at } = JSON.parse(readFileSync(fixture(`v1-${kind}.json`), 'utf8'));
    if (kind === 'sqlite') {
      cpSync(fixture('v1.sqlite'), path.join(place(), 'rooms.sqlite'));
    } else {
      await query(place(), readFileSync(fixture('v1.sql'), 'utf8'));
    }
    vi.useFakeTimers({ toFake: ['Date'], now: at + 1000 });
    onTestFinished(() => vi.useRealTimers());
    const server = await serve(open());
    const ada = await server.join({ code }, { token });
    await server.join({ code }, { password: 'sesame' });
    expect(ada.getSnapshot()).toMatchObject({
      view: { by: [0, 1] },
      players: [{ name: 'Ada' }, { name: 'Ben' }],
      settings: { tally: { goal: 3 } },
    });
    expect(await ada.send(ADD)).toEqual(DONE);
    expect((await ada.history()).value.moves).toBe(3);
  });
});

test('one process holds a data folder at a time', async () => {
  const folder = temporaryFolder();
  const first = await openSqlite(folder);
  await expect(openSqlite(folder)).rejects.toThrow('Another server holds');
  await first.close();
  await (await openSqlite(folder)).close();
});

test('a file that is no database is named, and left alone', async () => {
  const file = path.join(temporaryFolder(), 'rooms.sqlite');
  const text = 'Not a database. '.repeat(100);
  writeFileSync(file, text);
  await expect(openSqlite(path.dirname(file))).rejects.toThrow(`Cannot open ${file}`);
  expect(readFileSync(file, 'utf8')).toBe(text);
});
