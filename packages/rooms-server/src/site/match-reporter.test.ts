import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { verifyRecord } from '@parlour/core';
import { expect, test, vi } from 'vitest';
import {
  ADD,
  authenticate,
  eventually,
  onBothStores,
  query,
  serve,
  skipAhead,
  tally,
} from '../fixtures/harness.js';

const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);
const endsHeardBy = (onMatchEnd) => onMatchEnd.mock.calls.map(([end]) => end);

onBothStores(({ kind, open, place }) => {
  test('each match is reported once, with its players and a record that verifies', async () => {
    const onMatchEnd = vi.fn();
    const server = await serve(open(), { authenticate, onMatchEnd });
    const ada = await server.create('', { auth: 'ada' });
    const ben = await server.join(ada, { auth: 'ben' });
    await ada.command({ type: 'sit', name: 'Guest' });
    await ada.start('tally', { goal: 2 });
    await ada.restart();
    await ben.command({ type: 'leave' });
    await ada.send(ADD, 2);
    await ada.send(ADD, 0);
    await ada.pause();
    await ada.restart();
    await eventually(() => expect(onMatchEnd).toHaveBeenCalledTimes(1));
    await ada.send(ADD, 0);
    await ada.send(ADD, 0);
    await server.close();
    await (await serve(open(), { onMatchEnd })).close();
    const [first, second, ...more] = endsHeardBy(onMatchEnd);
    expect(first).toMatchObject({
      code: ada.code,
      game: 'tally',
      players: [
        { id: 'user-ada', name: 'Ada', computer: null },
        { id: 'user-ben', name: 'Ben' },
        { id: null, name: 'Guest' },
      ],
      outcome: { winners: [0] },
      scores: [{ points: 1, outOf: 1 }, { points: 0 }, { points: 0 }],
    });
    const { outcome, scores, durationMs } = first;
    expect(verifyRecord(tally, first.record).value).toEqual({ outcome, scores, durationMs });
    expect([second.id === first.id, more]).toEqual([false, []]);
  });

  test('a match that a timer ends is reported, though the same commit deals the next', async () => {
    const onMatchEnd = vi.fn();
    const timed = { ...tally, outcome: ({ ticks }) => (ticks > 0 ? { winners: [] } : null) };
    const [ada] = await (
      await serve(open(), { games: [timed], onMatchEnd })
    ).startTally({ tickMs: 60_000 });
    await ada.send(ADD);
    skipAhead(61_000);
    await ada.restart();
    await eventually(() => expect(onMatchEnd).toHaveBeenCalled());
    expect(verifyRecord(timed, endsHeardBy(onMatchEnd)[0].record).value.durationMs).toBe(60_000);
  });

  test('a call that fails is made again, by the next process too, after its room has expired', async () => {
    const failing = vi.fn().mockRejectedValue(new Error('Down'));
    const server = await serve(open(), { onMatchEnd: failing });
    const [ada] = await server.startTally({ goal: 1 });
    await ada.send(ADD);
    await eventually(() => expect(server.errors.length).toBeGreaterThan(1));
    await server.close();
    skipAhead(48 * 3_600_000);
    const onMatchEnd = vi.fn();
    await serve(open(), { onMatchEnd });
    await eventually(() => expect(endsHeardBy(onMatchEnd)).toEqual([endsHeardBy(failing)[0]]));
  });

  async function restore(version) {
    if (kind === 'sqlite') {
      cpSync(fixture(`v${version}.sqlite`), path.join(place(), 'rooms.sqlite'));
    } else {
      await query(place(), readFileSync(fixture(`v${version}.sql`), 'utf8'));
    }
  }

  test('a match begun in a version 1 database is reported whole', async () => {
    const { code, token, at } = JSON.parse(readFileSync(fixture(`v1-${kind}.json`), 'utf8'));
    await restore(1);
    skipAhead(at + 1000 - Date.now());
    const onMatchEnd = vi.fn();
    const ada = await (await serve(open(), { onMatchEnd })).join({ code }, { token });
    await ada.send(ADD);
    await eventually(() => expect(onMatchEnd).toHaveBeenCalled());
    expect(verifyRecord(tally, endsHeardBy(onMatchEnd)[0].record).ok).toBe(true);
  });

  test('a version 2 database gives up the match end that it holds', async () => {
    await restore(2);
    const onMatchEnd = vi.fn();
    await serve(open(), { onMatchEnd });
    await eventually(() => expect(endsHeardBy(onMatchEnd)).toMatchObject([{ game: 'tally' }]));
  });

  test.runIf(kind === 'postgres')(
    'another process takes a match end over only from a silent one',
    async () => {
      const store = await open();
      const room = { code: 'ABC234', activeAt: 1, json: '', move: null, clearsLog: false };
      await store.beat({ id: 'first', seenAt: 5000, hasStopped: false });
      await store.commit({ ...room, revision: 1 });
      await store.commit({
        ...room,
        revision: 2,
        matchEnd: { id: 'a', json: '1', process: 'first' },
      });
      await store.commit({
        ...room,
        revision: 2,
        matchEnd: { id: 'b', json: '2', process: 'first' },
      });
      const claim = (silentSince) =>
        store.claimMatchEnds({ process: 'second', silentSince, except: [], most: 9 });
      expect([await claim(5000), await claim(5001)]).toEqual([[], [{ id: 'a', json: '1' }]]);
      await store.close();
    },
  );

  test('a store without the new methods serves rooms, but not onMatchEnd', async () => {
    const store = { ...(await open()), claimMatchEnds: undefined, forgetMatchEnd: undefined };
    await expect(serve(store, { onMatchEnd() {} })).rejects.toThrow('onMatchEnd needs a store');
    const [ada] = await (await serve(store)).startTally({ goal: 1 });
    expect((await ada.send(ADD)).ok).toBe(true);
  });
});
