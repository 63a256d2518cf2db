import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ask } from '../../../rooms/src/ask.ts';
import {
  beginHomework,
  createHomeworkDevice,
  deleteHomework,
  handIn,
  homeworkGames,
  homeworkResults,
  openHomework,
  setHomework,
} from '@parlour/rooms/homework';
import { createMatch } from '@parlour/core';
import { expect, test } from 'vitest';
import { DONE, onBothStores, query, refused, skipAhead } from '../fixtures/harness.js';
import { say, serveRaces } from '../fixtures/say.js';

const DAY_MS = 24 * 3_600_000;
const token = 't'.repeat(32);
const terms = (more) => ({ game: 'say', rounds: 2, dueAt: Date.now() + DAY_MS, ...more });

/** A round with one slip and one right answer. */
function recordFor(seed) {
  const { config, state } = createMatch(say, { seed }).value;
  const moves = [
    [1000, 0, state.numbers[0] - 5],
    [3000, 0, state.numbers[1]],
  ];
  return {
    format: 1,
    game: 'say',
    version: 1,
    config,
    seats: 1,
    seed,
    began: 0,
    endedAt: 3000,
    moves,
  };
}

onBothStores(({ open, kind, place }) => {
  async function begun() {
    const server = await serveRaces(open());
    const { homework, secret } = (await setHomework(server, terms())).value;
    const { id } = homework;
    const { seeds } = (await beginHomework(server, { id, token, name: 'Marigold' })).value;
    const send = (round, record, more) => handIn(server, { id, token, round, record, ...more });
    const results = async () => (await homeworkResults(server, secret)).value.results;
    return { server, homework, id, secret, seeds, send, results };
  }

  async function allStored() {
    if (kind === 'sqlite') {
      return readdirSync(place())
        .filter((file) => file.includes('sqlite'))
        .map((file) => readFileSync(path.join(place(), file), 'latin1'))
        .join();
    }
    const tables = ['homework', 'homework_children', 'hand_ins'];
    return JSON.stringify(
      (await query(place(), tables.map((name) => `TABLE parlour_${name}`).join(';'))).map(
        ({ rows }) => rows,
      ),
    );
  }

  test('a round counts once, and only the secret opens the results', async () => {
    const { server, homework, id, secret, seeds, send, results } = await begun();
    expect((await homeworkGames(server)).value).toEqual(['say']);
    expect((await openHomework(server, id)).value).toEqual(homework);
    const twice = await Promise.all([send(0, recordFor(seeds[0])), send(0, recordFor(seeds[0]))]);
    expect(twice).toEqual(expect.arrayContaining([DONE, refused('already-handed-in')]));
    const again = await beginHomework(server, { id, token, name: 'Other' });
    expect(again.value).toEqual({ name: 'Marigold', seeds, handedIn: [0] });
    const namesake = await beginHomework(server, { id, token: 'u'.repeat(32), name: 'Marigold' });
    expect(new Set([...seeds, ...namesake.value.seeds]).size).toBe(4);
    expect(await results()).toMatchObject({
      children: [{ id: 'c1', name: 'Marigold' }, { name: 'Marigold 2' }],
      rounds: [
        {
          attempts: [
            {
              child: 'c1',
              points: 1,
              timeMs: 3000,
              answers: [
                { slip: 'five-missed', ms: 1000 },
                { right: true, ms: 2000 },
              ],
            },
          ],
        },
        { attempts: [] },
      ],
    });
    for (const guess of [id, token, '']) {
      expect(await homeworkResults(server, guess)).toEqual(refused('no-such-homework'));
      expect(await deleteHomework(server, guess)).toEqual(refused('no-such-homework'));
    }
    expect(secret).toHaveLength(32);
    expect(await allStored()).toContain('Marigold');
    expect(await allStored()).not.toMatch(new RegExp(`${secret}|${token}`));
    expect(await deleteHomework(server, secret)).toEqual(DONE);
    expect(await allStored()).not.toMatch(/Marigold|five-missed/);
  });

  test('a bad hand-in is refused by name, and changes nothing', async () => {
    const { server, id, seeds, send, results } = await begun();
    const before = await results();
    const record = recordFor(seeds[0]);
    const huge = { ...record, more: 'x'.repeat(200_000) };
    expect(
      [
        await send(0, { ...record, moves: [[1, 0, 'junk']] }),
        await send(0, { ...record, moves: [] }),
        await send(1, record),
        await send(0, { ...record, config: { count: 1 } }),
        await send(0, { ...record, seats: 2 }),
        await send(2, record),
        await send(0, record, { token: 'other' }),
        await send(0, null),
        await send(0, huge),
        await ask(server, { type: 'hand-in', id, token, round: 0, record: huge }),
      ].map(({ reason }) => reason),
    ).toEqual([
      'record-illegal-move',
      'record-unfinished',
      'record-of-other-seed',
      'record-of-other-config',
      'record-of-other-config',
      'no-such-round',
      'wrong-token',
      'record-damaged',
      'record-too-long',
      'record-too-long',
    ]);
    skipAhead(DAY_MS + 1000);
    expect(await send(0, record)).toEqual(refused('homework-late'));
    expect(await results()).toEqual(before);
  });

  test('terms and children have limits, and all goes 30 days after the due date', async () => {
    const { server, id, secret } = await begun();
    const reasons = [
      { rounds: 21 },
      { dueAt: Date.now() - 1 },
      { dueAt: Date.now() + 62 * DAY_MS },
      { game: 'say-race' },
      { config: { count: 0 } },
    ].map(async (bad) => (await setHomework(server, terms(bad))).reason);
    expect(await Promise.all(reasons)).toEqual([
      'bad-rounds',
      'bad-due-date',
      'bad-due-date',
      'no-such-game',
      'bad-count',
    ]);
    expect(await beginHomework(server, { id, token, name: 'x'.repeat(51) })).toEqual(
      refused('bad-name'),
    );
    skipAhead(30.9 * DAY_MS);
    expect((await homeworkResults(server, secret)).ok).toBe(true);
    await server.close();
    skipAhead(0.2 * DAY_MS);
    const store = await open();
    await store.homework.add('small', 'hash', Date.now() + DAY_MS, '{}');
    await store.homework.addChild('small', 'a', 'A', 1);
    await store.homework.addChild('small', 'b', 'B', 1);
    expect(await store.homework.work('small')).toMatchObject([{ name: 'A' }]);
    await serveRaces(store);
    expect(await allStored()).not.toContain('Marigold');
  });

  test('a device keeps a round while the server is away, and sends it later', async () => {
    const { server, homework, results } = await begun();
    let saved = { children: [] };
    const device = createHomeworkDevice(server, {
      read: () => saved,
      write: (next) => (saved = next),
    });
    const own = (await device.begin(homework, 'Ben')).value;
    await server.close();
    const record = recordFor(saved.children[0].seeds[0]);
    device.finish(own, 0, record);
    expect(await device.send()).toBe(false);
    await serveRaces(open(), { port: server.port });
    device.finish(own, 1, record);
    expect(await device.send()).toBe(true);
    expect(saved.children[0].rounds).toEqual([{}, { refusal: 'record-of-other-seed' }]);
    expect((await results()).rounds.map(({ attempts }) => attempts.length)).toEqual([1, 0]);
  });
});
