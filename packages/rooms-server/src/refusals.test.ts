import { once } from 'node:events';
import { createRoom } from '@parlour/rooms';
import { expect, test, vi } from 'vitest';
import {
  ADD,
  DONE,
  eventually,
  onBothStores,
  outcomeOf,
  refused,
  serve,
  serveOnSqlite,
} from './fixtures/harness.js';

onBothStores(({ open }) => {
  test("nothing sent holds the seed, another seat's secret or a credential", async () => {
    const store = await open();
    const server = await serve(store);
    const [ada, ben] = await server.startTally({ goal: 1 });
    await ada.command({ type: 'password', password: 'sesame' });
    const [watcher, returner] = [server.raw(), server.raw()];
    await watcher.hello({ code: ada.code, password: 'sesame' });
    await ada.send(ADD);
    await returner.hello({ code: ada.code, token: ben.token });
    for (const each of [watcher, returner]) {
      expect((await each.request(1, { type: 'history', round: 1, step: 0 })).ok).toBe(true);
    }
    const stored = await store.load(ada.code);
    const { table, members, passwordHash } = JSON.parse(stored);
    const [adas, bens] = table.match.state.secrets;
    const heardOf = ({ heard }, texts) => texts.filter((text) => heard.join().includes(text));
    const hidden = [table.match.seed, adas, bens, ada.token, members[0].tokenHash, passwordHash];
    expect([heardOf(watcher, hidden), heardOf(returner, hidden)]).toEqual([[], [bens]]);
    expect(heardOf({ heard: [stored] }, [ada.token, ben.token, 'sesame'])).toEqual([]);
  });

  test('a taken code is never given to a second room', async () => {
    const store = await open();
    const server = await serve(store);
    const { commit } = store;
    let taken;
    vi.spyOn(store, 'commit').mockImplementationOnce(async (next) => {
      taken = next.code;
      await commit({ ...next, json: '"another room"' });
      return commit(next);
    });
    expect((await server.create()).code).not.toBe(taken);
    expect(await store.load(taken)).toBe('"another room"');
    expect(await outcomeOf(server.join({ code: taken }))).toBe('room-unreadable');
  });

  test('a wrong code, token, name or password is refused by name', async () => {
    const server = await serve(open());
    const ada = await server.create();
    const join = (more, room = ada) => outcomeOf(server.join(room, more));
    expect(await join({}, { code: 'OOOOOO' })).toBe('bad-code');
    expect(await join({}, { code: ada.code === 'AAAAAA' ? 'BBBBBB' : 'AAAAAA' })).toBe(
      'no-such-room',
    );
    expect(await join({ token: 'guess' })).toBe('wrong-token');
    for (const name of ['', ' \n', 'x'.repeat(51), 'x'.repeat(1e6), 7]) {
      expect(await join({ name })).toBe('bad-name');
    }
    await ada.command({ type: 'password', password: 'sesame' });
    expect([
      await join(),
      await join({ password: 'salami' }),
      await join({ password: 'sesame' }),
    ]).toEqual(['password-needed', 'wrong-password', 'in']);
    await ada.command({ type: 'lock', locked: true });
    expect([await join({ password: 'sesame' }), await join({ token: ada.token })]).toEqual([
      'room-locked',
      'in',
    ]);
  });

  test('names stay text', async () => {
    const server = await serve(open());
    const name = `<b>'); DROP TABLE rooms;-- $1 \\ 🦉 \ud800`;
    const ada = await server.create(`${name}\0\u202e`);
    ada.close();
    await eventually(() => expect(server.rooms.health().rooms).toBe(0));
    expect((await server.join(ada)).getSnapshot().room.members[0].name).toBe(name);
  });

  test.each(['play', 'view', 'timer'])(
    'a game that throws in its %s stops no other room',
    async (fault) => {
      const server = await serve(open());
      const [ada] = await server.startTally({ tickMs: 30 });
      const [other] = await server.startTally();
      const sent = await ada.send({ ...ADD, fault });
      if (fault === 'timer') {
        await eventually(() => expect(ada.getSnapshot().room.trouble).toBe('game-failed'));
        await ada.restart();
      } else {
        expect([sent, ada.getSnapshot().view.by]).toEqual([refused('game-failed'), []]);
      }
      expect([await ada.send(ADD), await other.send(ADD)]).toEqual([DONE, DONE]);
      expect(server.errors[0].message).toBe(`A fault in ${fault}`);
    },
  );

  test('a full disk refuses the move, and play goes on when there is room', async () => {
    const store = await open();
    const server = await serve(store);
    const [ada] = await server.startTally();
    const full = vi
      .spyOn(store, 'commit')
      .mockRejectedValue({ code: store.adapter ? '53100' : 'SQLITE_FULL' });
    expect([await ada.send(ADD), await outcomeOf(server.create())]).toEqual([
      refused('storage-full'),
      'storage-full',
    ]);
    full.mockRestore();
    await ada.send(ADD);
    expect(ada.getSnapshot().view.by).toEqual([0]);
  });
});

test("nobody moves for another seat or uses the host's controls", async () => {
  const [ada, ben] = await (await serveOnSqlite()).startTally();
  const { me: member, room } = ada.getSnapshot();
  for (const seat of [0, 2, -1, 'dealer']) {
    expect(await ben.send(ADD, seat)).toEqual(refused('not-your-seat'));
  }
  ada.close();
  await eventually(() => expect(ben.getSnapshot().room.members[0].connected).toBe(false));
  const commands = [
    ...['pause', 'resume', 'skip', 'restart', 'lobby'].map((type) => ({ type })),
    ...['start', 'choose'].map((type) => ({ type, game: 'tally' })),
    ...['remove', 'hand-over'].map((type) => ({ type, member })),
    { type: 'lock', locked: true },
    { type: 'password', password: 'mine' },
    { type: 'add-computer', level: 1 },
    { type: 'stand', player: room.lineUp[0].id },
    { type: 'assign', seat: 0 },
  ];
  expect(await Promise.all(commands.map(ben.command))).toEqual(
    commands.map(() => refused('host-only')),
  );
});

test('malformed and oversized messages are refused, and the room carries on', async () => {
  const server = await serveOnSqlite();
  const [ada] = await server.startTally();
  const raw = server.raw();
  expect(await raw.request(1, { type: 'pause' })).toEqual(refused('not-in-a-room'));
  expect(await raw.hello({ protocol: 2 })).toEqual(refused('wrong-protocol'));
  expect(await raw.socket.emitWithAck('hello', null)).toEqual(refused('bad-request'));
  await raw.hello({ code: ada.code, token: ada.token });
  expect(await raw.hello({})).toEqual(refused('already-in-a-room'));
  const deep = JSON.parse('['.repeat(500) + ']'.repeat(500));
  const junk = [
    null,
    'pause',
    [],
    { type: 'constructor' },
    { type: 'lock' },
    { type: 'move', move: deep },
    { type: 'move', move: Buffer.alloc(4) },
  ];
  for (const [at, request] of junk.entries()) {
    expect(await raw.request(at + 2, request)).toEqual(refused('bad-request'));
  }
  const large = (length) => ({ ...ADD, padding: 'x'.repeat(length) });
  expect(await ada.send(large(1e6))).toEqual(refused('message-too-large'));
  expect(await raw.request(20, { type: 'move', move: large(64_000) })).toEqual(
    refused('message-too-large'),
  );
  raw.socket.emit('request', 21, large(1e6));
  await once(raw.socket, 'disconnect');
  await ada.send(ADD);
  expect(ada.getSnapshot().view.by).toEqual([0]);
});

test('a flood is refused and then cut off, and another room does not notice', async () => {
  const server = await serveOnSqlite({ limits: { messagesPerSecond: 4 } });
  const [ada] = await server.startTally();
  const raw = server.raw();
  await raw.hello({});
  for (let number = 1; number <= 5000; number += 1) {
    raw.socket.emit('request', number, { type: 'lock', locked: true });
  }
  expect(await ada.send(ADD)).toEqual(DONE);
  await eventually(() => expect(raw.socket.connected).toBe(false));
  expect(raw.heard.join()).toContain('too-many-messages');
});

test('a class of 40 behind one address gets in, though each mistypes twice', async () => {
  const server = await serveOnSqlite();
  const teacher = await server.create();
  await teacher.command({ type: 'password', password: 'sesame' });
  async function pupil() {
    await outcomeOf(server.join({ code: 'ZZZZZZ' }));
    await outcomeOf(server.join(teacher, { password: 'salami' }));
    return outcomeOf(server.join(teacher, { password: 'sesame' }));
  }
  expect(await Promise.all(Array.from({ length: 40 }, pupil))).toEqual(Array(40).fill('in'));
});

test('right joins from one address are no wrong tries, however many come at once', async () => {
  const server = await serveOnSqlite({ limits: { wrongTriesPerMinute: 5 } });
  const rooms = [await server.create(), await server.create()];
  await rooms[1].command({ type: 'password', password: 'sesame' });
  const joins = Array.from({ length: 40 }, (_, at) =>
    outcomeOf(server.join(rooms[at % 2], { password: 'sesame' })),
  );
  expect(await Promise.all(joins)).toEqual(Array(40).fill('in'));
});

test('guessing is limited, and never locks out the rightful player', async () => {
  const server = await serveOnSqlite({ limits: { wrongTriesPerMinute: 2 } });
  const ada = await server.create();
  const guesses = await Promise.all(
    [1, 2, 3, 4].map(() => outcomeOf(server.join(ada, { token: 'guess' }))),
  );
  expect(guesses.sort()).toEqual([
    'too-many-tries',
    'too-many-tries',
    'wrong-token',
    'wrong-token',
  ]);
  expect(await outcomeOf(server.join(ada))).toBe('too-many-tries');
  expect(await outcomeOf(server.join(ada, { token: ada.token }))).toBe('in');
  expect(ada.getSnapshot().connection).toBe('connected');
});

test.each([
  ['roomsPerHour', 'create', 'too-many-rooms'],
  ['membersPerRoom', 'join', 'room-full'],
  ['connectionsPerAddress', 'join', 'too-many-connections'],
])('%s is a limit', async (limit, action, reason) => {
  const server = await serveOnSqlite({ limits: { [limit]: 2 } });
  const ada = await server.create();
  const next = () => outcomeOf(action === 'join' ? server.join(ada) : server.create());
  expect([await next(), await next()]).toEqual(['in', reason]);
});

test.each([
  [[], [true, false, false]],
  [['loopback'], [true, true, false]],
])(
  'with trusted proxies %j, a forwarded address counts or not',
  async (trustedProxies, expected) => {
    const server = await serveOnSqlite({ trustedProxies, limits: { roomsPerHour: 1 } });
    const results = [];
    for (const address of ['192.0.2.1', '2001:db8::1', '2001:db8::2']) {
      results.push((await server.raw({ 'X-Forwarded-For': address }).hello({})).ok);
    }
    expect(results).toEqual(expected);
  },
);

test('pages from other origins connect only if allowed', async () => {
  const server = await serveOnSqlite({ allowedOrigins: ['https://friend.example/'] });
  for (const origin of [server.url, 'https://friend.example']) {
    expect((await server.raw({ origin }).hello({})).ok).toBe(true);
  }
  for (const origin of ['https://stranger.example', 'null']) {
    const [error] = await once(server.raw({ origin }).socket, 'connect_error');
    expect(error.message).toBe('origin-not-allowed');
  }
});

test('a server that is gone, or no address at all, is named', async () => {
  const server = await serveOnSqlite();
  await server.close();
  expect(await outcomeOf(server.create())).toBe('unreachable');
  expect(await outcomeOf(createRoom({ url: 'nowhere', name: 'Ada' }))).toBe('bad-url');
});

test("a member's ninth tab is refused, until another closes", async () => {
  const server = await serveOnSqlite();
  const ada = await server.create();
  const tab = () => outcomeOf(server.join(ada, { token: ada.token }));
  const tabs = await Promise.all(Array.from({ length: 8 }, tab));
  expect(tabs.sort()).toEqual([...Array(7).fill('in'), 'too-many-connections']);
  ada.close();
  await eventually(async () => expect(await tab()).toBe('in'));
});
