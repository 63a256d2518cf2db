import { describe, expect, test, vi } from 'vitest';
import {
  ADD,
  DONE,
  eventually,
  goAway,
  idOf,
  infoOf,
  outcomeOf,
  refused,
  serve,
  serveOnSqlite,
  skipAhead,
  temporaryFolder,
} from '../fixtures/harness.js';
import { openSqlite } from '../index.ts';

const namesIn = (room) => infoOf(room).members.map(({ name }) => name);
const mayControl = (room) => room.getSnapshot().mayControl;

describe('a host who is away', () => {
  /** Ada has been away for over ten seconds, so Ben stands in. */
  async function withStandIn() {
    const server = await serveOnSqlite();
    const [ada, ben] = await server.startTally();
    await goAway(ada, ben);
    skipAhead(10_001);
    const cleo = await server.join(ada, { name: 'Cleo' });
    await eventually(() => expect(mayControl(ben)).toBe(true));
    return { ada, ben, cleo, comeBack: () => server.join(ada, { token: ada.token }) };
  }

  test('has a stand-in after ten seconds, though nothing else happens', async () => {
    const [ada, ben] = await (await serveOnSqlite()).startTally();
    await goAway(ada, ben);
    skipAhead(9000);
    expect(await ben.pause()).toEqual(refused('host-only'));
    await eventually(() =>
      expect(infoOf(ben)).toMatchObject({ host: idOf(ben), absentHost: idOf(ada) }),
    );
    expect(await ben.pause()).toEqual(DONE);
  });

  test('cannot be removed or locked out, and has the role back on returning', async () => {
    const { ada, ben, comeBack } = await withStandIn();
    expect(await ben.command({ type: 'remove', member: idOf(ada) })).toEqual(refused('host-stays'));
    await ben.command({ type: 'lock', locked: true });
    await ben.command({ type: 'password', password: 'mine' });
    expect(infoOf(await comeBack())).toMatchObject({ host: idOf(ada), absentHost: null });
    expect(await ben.pause()).toEqual(refused('host-only'));
  });

  test.each(['hand-over', 'leave'])("keeps the role through a stand-in's %s", async (type) => {
    const { ben, cleo, comeBack } = await withStandIn();
    await ben.command({ type, member: idOf(cleo) });
    await eventually(() => expect(mayControl(cleo)).toBe(true));
    expect(mayControl(await comeBack())).toBe(true);
  });

  test('does not get back a role that they had handed over', async () => {
    const server = await serveOnSqlite();
    const [ada, ben] = await server.startTally();
    await ada.command({ type: 'hand-over', member: idOf(ben) });
    await goAway(ada, ben);
    expect(mayControl(await server.join(ada, { token: ada.token }))).toBe(false);
  });
});

test('a removed member is kept out, by device and by name, until readmitted', async () => {
  const server = await serveOnSqlite();
  const [ada, ben] = await server.startTally();
  await ada.command({ type: 'remove', member: idOf(ben) });
  const join = (more) => outcomeOf(server.join(ada, more));
  expect([
    await join({ name: 'BEN' }),
    await join({ name: 'Not Ben', formerToken: ben.token }),
    await join({ name: 'Cleo' }),
  ]).toEqual(['removed', 'removed', 'in']);
  expect(infoOf(ada).removed).toEqual([{ id: idOf(ben), name: 'Ben' }]);
  await ada.command({ type: 'readmit', member: idOf(ben) });
  expect(await join({ formerToken: ben.token })).toBe('in');
});

test('a member who left may join again', async () => {
  const server = await serveOnSqlite();
  const [ada, ben] = await server.startTally();
  await ben.command({ type: 'leave' });
  expect(await outcomeOf(server.join(ada, { formerToken: ben.token }))).toBe('in');
});

describe('a join that is cut off', () => {
  test('while it is being stored leaves nobody behind', async () => {
    const store = await openSqlite(temporaryFolder());
    const server = await serve(store);
    const ada = await server.create();
    const ghost = server.raw();
    const { commit } = store;
    const commits = vi.spyOn(store, 'commit').mockImplementationOnce(async (next) => {
      ghost.socket.disconnect();
      await eventually(() => expect(server.rooms.health().connections).toBe(1));
      return commit(next);
    });
    ghost.hello({ code: ada.code }).catch(() => {});
    await eventually(() => expect(commits).toHaveBeenCalledTimes(2));
    await ada.command({ type: 'lock', locked: true });
    expect([namesIn(ada), infoOf(ada).lineUp.length]).toEqual([['Ada'], 1]);
  });

  /** A join whose welcome was sent, and never answered. */
  async function cutOff(server, ada, hello) {
    const ghost = server.raw();
    const { value: welcome } = await ghost.hello({ code: ada.code, ...hello });
    await eventually(() => expect(infoOf(ada).members.at(-1).id).toBe(welcome.me));
    ghost.socket.disconnect();
    await eventually(() =>
      expect(infoOf(ada).members.find(({ id }) => id === welcome.me)?.connected).toBeFalsy(),
    );
    return welcome;
  }

  test('before the client confirms it is undone, and a confirmed one is kept', async () => {
    const server = await serveOnSqlite();
    const ada = await server.create();
    await goAway(await server.join(ada), ada);
    await cutOff(server, ada, { confirms: true });
    expect(namesIn(ada)).toEqual(['Ada', 'Ben']);
  });

  test('by a client that never confirms gives way to its own retry, or in a full room', async () => {
    const server = await serveOnSqlite({ limits: { membersPerRoom: 3 } });
    const ada = await server.create();
    await cutOff(server, ada, { name: 'Ben' });
    expect(namesIn(await server.join(ada))).toEqual(['Ada', 'Ben']);
    await cutOff(server, ada, { name: 'Ghost' });
    expect(namesIn(await server.join(ada, { name: 'Cleo' }))).toEqual(['Ada', 'Ben', 'Cleo']);
  });

  test('by such a client still leads back to the seat, if the token did arrive', async () => {
    const server = await serveOnSqlite({ limits: { membersPerRoom: 2 } });
    const ada = await server.create();
    const { token } = await cutOff(server, ada, {});
    await goAway(await server.join(ada, { token }), ada);
    expect(await outcomeOf(server.join(ada))).toBe('room-full');
  });
});

test('in a full room, those long gone give way, except the host and anyone mid-game', async () => {
  const server = await serveOnSqlite({ limits: { membersPerRoom: 4 } });
  const [ada, ben] = await server.startTally();
  const cleo = await server.join(ada, { name: 'Cleo' });
  const dan = await server.join(ada, { name: 'Dan' });
  for (const leaver of [ada, ben, cleo]) {
    await goAway(leaver, dan);
  }
  expect(await outcomeOf(server.join(ada, { name: 'Eve' }))).toBe('room-full');
  skipAhead(61_000);
  expect(namesIn(await server.join(ada, { name: 'Eve' }))).toEqual(['Ada', 'Ben', 'Dan', 'Eve']);
  expect(await outcomeOf(server.join(ada, { name: 'Fay' }))).toBe('room-full');
});

test('in a full line-up, one long gone gives way and stays a member', async () => {
  const server = await serveOnSqlite();
  const ada = await server.create();
  await goAway(await server.join(ada), ada);
  for (const name of 'UVWXYZ') {
    await ada.command({ type: 'sit', name });
  }
  skipAhead(61_000);
  const cleo = await server.join(ada, { name: 'Cleo' });
  expect(infoOf(cleo).lineUp.map(({ name }) => name)).toEqual(['Ada', ...'UVWXYZ', 'Cleo']);
  expect(namesIn(cleo)).toEqual(['Ada', 'Ben', 'Cleo']);
});

test('a crowd hears of joins in batches, and of every move at once', async () => {
  const server = await serveOnSqlite();
  const [ada, ben] = await server.startTally();
  const heard = vi.fn();
  ben.subscribe(heard);
  await Promise.all(Array.from({ length: 40 }, () => server.join(ada)));
  await eventually(() => expect(infoOf(ben).members).toHaveLength(42));
  expect(heard.mock.calls.length).toBeLessThan(40);
  heard.mockClear();
  await Promise.all([ada.send(ADD), ada.send(ADD), ada.send(ADD)]);
  await eventually(() => expect(heard).toHaveBeenCalledTimes(3));
});

test('a guest asks for a rematch once the match is over, and the next one clears that', async () => {
  const [ada, ben] = await (await serveOnSqlite()).startTally({ goal: 1 });
  const ask = () => ben.command({ type: 'ask-rematch' });
  expect(await ask()).toEqual(refused('match-not-over'));
  await ben.send(ADD);
  expect([await ask(), await ask()]).toEqual([DONE, DONE]);
  await eventually(() => expect(infoOf(ada).rematchRequests).toEqual([idOf(ben)]));
  await ada.restart();
  expect(infoOf(ada).rematchRequests).toEqual([]);
});
