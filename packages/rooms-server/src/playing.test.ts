import { setTimeout as sleep } from 'node:timers/promises';
import { ok } from '@parlour/core';
import { Adapter } from 'socket.io-adapter';
import { expect, test, vi } from 'vitest';
import {
  ADD,
  DONE,
  eventually,
  idOf,
  infoOf,
  onBothStores,
  refused,
  serve,
  skipAhead,
  tally,
  viewOf,
} from './fixtures/harness.js';

onBothStores(({ kind, open }) => {
  if (kind === 'postgres') {
    test.each(['the adapter', 'the check of revisions'])(
      '%s alone brings word of another process',
      async (carrier) => {
        const [here, there] = [await open(), await open()];
        if (carrier === 'the adapter') {
          vi.spyOn(there, 'revisions').mockImplementation(
            async (codes) => new Map(codes.map((code) => [code, 0])),
          );
        } else {
          there.adapter = () =>
            class extends Adapter {
              serverSideEmit() {}
            };
        }
        const ada = await (await serve(here)).create();
        const ben = await (await serve(there)).join(ada);
        await ada.start('tally');
        await eventually(async () => {
          await ada.send(ADD);
          expect(viewOf(ben)?.by).toContain(0);
        });
      },
    );
  }

  test('members take the free seats, the rest watch, and all play to the end', async () => {
    const server = await serve(open(), { base: '/games' });
    const ada = await server.create();
    expect(ada.code).toMatch(/^[A-HJ-NP-Z2-9]{6}$/);
    const ben = await server.join({ code: ` ${ada.code.toLowerCase().replace(/.../, '$&-')}` });
    const cleo = await server.join(ada, { name: 'Cleo' });
    expect(await ada.send(ADD)).toEqual(refused('no-match'));
    expect(await ada.start('duet', { goal: 2, turns: true })).toEqual(DONE);
    expect(await ben.send(ADD)).toEqual(refused('not-your-turn'));
    expect(await cleo.send(ADD)).toEqual(refused('not-your-seat'));
    await ada.send(ADD);
    expect(await cleo.history()).toEqual(refused('match-not-over'));
    await ben.send(ADD);
    expect(ben.getSnapshot()).toMatchObject({
      outcome: { winners: [1] },
      seats: [1],
      mayControl: false,
    });
    await eventually(() =>
      expect(cleo.getSnapshot()).toMatchObject({ seats: [], view: { by: [0, 1], secret: null } }),
    );
    const { value: history } = await ben.history();
    expect((await history.viewAt(1)).view).toMatchObject({ by: [0], secret: viewOf(ben).secret });
    expect(await (await fetch(server.url)).text()).toBe('The site');
  });

  test('simultaneous moves are all kept, each as one revision', async () => {
    const rooms = await (await serve(open())).startTally();
    const before = rooms[0].getSnapshot().revision;
    const results = await Promise.all(
      rooms.flatMap((room) => Array.from({ length: 25 }, () => room.send(ADD))),
    );
    expect(results).toEqual(Array(50).fill(DONE));
    await eventually(() =>
      expect(rooms.map((room) => room.getSnapshot().revision)).toEqual([before + 50, before + 50]),
    );
    expect(viewOf(rooms[0]).by).toEqual(viewOf(rooms[1]).by);
  });

  test('a move whose answer was lost is applied once, and the old socket is silenced', async () => {
    const server = await serve(open());
    const [ada, ben] = await server.startTally();
    const hello = { code: ben.code, token: ben.token };
    const first = server.raw();
    await first.hello(hello);
    await first.request(1, { type: 'move', move: ADD });
    const second = server.raw();
    await second.hello(hello);
    expect(await second.request(1, { type: 'move', move: ADD })).toEqual(DONE);
    await second.request(3, { type: 'move', move: ADD });
    expect(await second.request(2, { type: 'move', move: ADD })).toEqual(refused('stale-request'));
    expect(await second.request(4, { type: 'move', move: ADD, round: 0 })).toEqual(
      refused('match-over'),
    );
    await ada.send(ADD);
    expect(viewOf(ada).by).toEqual([1, 1, 0]);
    await eventually(() => expect(first.socket.connected).toBe(false));
  });

  test('a commit that lands but reports failure is applied once', async () => {
    const store = await open();
    const [ada, ben] = await (await serve(store)).startTally();
    const { commit } = store;
    vi.spyOn(store, 'commit').mockImplementationOnce((next) =>
      commit(next).then(() => Promise.reject(new Error('Connection lost'))),
    );
    expect(await ada.send(ADD)).toEqual(DONE);
    await eventually(() => expect([viewOf(ada).by, viewOf(ben).by]).toEqual([[0], [0]]));
  });

  test('a reload, a second tab and a restart all lead back to the seat and position', async () => {
    const server = await serve(open());
    const [ada, ben] = await server.startTally();
    await ben.send(ADD);
    ben.close();
    expect(await ben.send(ADD)).toEqual(refused('closed'));
    const tabs = await Promise.all([1, 2].map(() => server.join(ben, { token: ben.token })));
    await server.close();
    await eventually(() => expect(ada.getSnapshot().connection).toBe('reconnecting'));
    const sent = tabs[0].send(ADD);
    await serve(open(), { port: server.port });
    expect(await sent).toEqual(DONE);
    await eventually(() =>
      expect(tabs[1].getSnapshot()).toMatchObject({
        seats: [1],
        view: { by: [1, 1], secret: viewOf(ben).secret },
      }),
    );
    expect(infoOf(tabs[1]).members).toHaveLength(2);
  });

  test('timers fire, and stand still while paused or deserted', async () => {
    const server = await serve(open());
    const ada = await server.create();
    await ada.start('tally', { tickMs: 20 });
    await eventually(() => expect(viewOf(ada).ticks).toBeGreaterThan(2));
    await ada.pause();
    const { now, view } = ada.getSnapshot();
    await sleep(100);
    expect([await ada.send(ADD), ada.matchTime()]).toEqual([refused('paused'), now]);
    await ada.skip();
    expect(viewOf(ada).ticks).toBe(view.ticks + 1);

    await ada.start('tally', { tickMs: 600_000 });
    ada.close();
    await eventually(() => expect(server.rooms.health().rooms).toBe(0));
    skipAhead(3_600_000);
    expect((await server.join(ada, { token: ada.token })).getSnapshot()).toMatchObject({
      paused: false,
      view: { ticks: 0 },
    });
  });

  test('settings are remembered for each game, and shown only to the host', async () => {
    const [ada, ben] = await (await serve(open())).startTally({ goal: 7 });
    await ada.command({ type: 'choose', game: 'duet', config: { goal: 9 } });
    expect(await ada.start('duet', { goal: 0 })).toEqual(refused('bad-goal'));
    expect(await ada.start('chess')).toEqual(refused('no-such-game'));
    await ada.start('duet');
    expect(viewOf(ada).goal).toBe(9);
    await ada.start('tally');
    await ada.restart();
    expect([viewOf(ada).goal, ben.getSnapshot().settings]).toEqual([7, {}]);
  });

  test('a member seats a second player while the host watches', async () => {
    const [ada, ben] = await (await serve(open())).startTally();
    await ada.command({ type: 'stand', player: infoOf(ada).lineUp[0].id });
    expect(await ada.start('duet')).toEqual(refused('too-few-players'));
    await ben.command({ type: 'sit', name: 'Bea' });
    await ada.start('duet', { turns: true });
    expect([await ben.send(ADD), await ben.send(ADD)]).toEqual([DONE, DONE]);
    expect(ben.getSnapshot()).toMatchObject({
      seats: [0, 1],
      view: { by: [0, 1] },
      players: [
        { name: 'Ben', colour: 1 },
        { name: 'Bea', colour: 2 },
      ],
    });
    expect(ada.getSnapshot().seats).toEqual([]);
  });

  test('a seat that is left goes to a newcomer, and then to a computer', async () => {
    const server = await serve(open());
    const [ada, ben] = await server.startTally({ turns: true });
    expect(await ada.command({ type: 'assign', seat: 1 })).toEqual(refused('seat-taken'));
    expect(await ada.command({ type: 'leave' })).toEqual(DONE);
    await eventually(() =>
      expect([ada.getSnapshot().closedFor, ben.getSnapshot().mayControl]).toEqual(['left', true]),
    );
    const cleo = await server.join(ben, { name: 'Cleo' });
    expect(await cleo.send(ADD)).toEqual(DONE);
    await ben.command({ type: 'remove', member: idOf(cleo) });
    await eventually(() => expect(cleo.getSnapshot().closedFor).toBe('removed'));
    await expect(server.join(cleo, { token: cleo.token })).rejects.toMatchObject({
      reason: 'wrong-token',
    });

    await ben.command({ type: 'assign', seat: 0, computer: 2 });
    await ben.send(ADD);
    await eventually(() => expect(infoOf(ben).trouble).toBe('agent-failed'));
    await ben.command({ type: 'assign', seat: 0, computer: 1 });
    await eventually(() => expect(viewOf(ben).by).toEqual([0, 1, 0]));
  });

  test('a room expires after a day without activity', async () => {
    const server = await serve(open());
    const ada = await server.create();
    ada.close();
    await eventually(() => expect(server.rooms.health().rooms).toBe(0));
    skipAhead(24 * 3_600_000 + 1000);
    await expect(server.join(ada, { token: ada.token })).rejects.toMatchObject({
      reason: 'no-such-room',
    });
  });

  test('a match is migrated for a newer game, and kept for a server that lacks it', async () => {
    const first = await serve(open());
    const [ada] = await first.startTally();
    await ada.send(ADD);
    await first.close();
    const lacking = await serve(open(), { games: [] });
    const stranded = await lacking.join(ada, { token: ada.token });
    expect([infoOf(stranded).trouble, await stranded.send(ADD)]).toEqual([
      'game-unavailable',
      refused('game-unavailable'),
    ]);
    await lacking.close();
    const newer = await serve(open(), {
      games: [{ ...tally, version: 2, migrate: (state) => ok({ ...state, goal: 5 }) }],
    });
    expect(viewOf(await newer.join(ada, { token: ada.token }))).toMatchObject({ by: [0], goal: 5 });
  });
});
