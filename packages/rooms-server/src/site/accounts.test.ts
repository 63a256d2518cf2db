import { expect, test, vi } from 'vitest';
import {
  authenticate,
  DONE,
  eventually,
  idOf,
  infoOf,
  outcomeOf,
  refused,
  serve,
  serveOnSqlite,
  temporaryFolder,
} from '../fixtures/harness.js';
import { openSqlite } from '../index.ts';

const namesIn = (room) => infoOf(room).members.map(({ name }) => name);

async function adaAndBen(options = { authenticate }) {
  const server = await serveOnSqlite(options);
  const ada = await server.create('Queen', { auth: 'ada' });
  return { server, ada, ben: await server.join(ada, { auth: 'ben' }) };
}

test('a stranger can neither open nor join a room, even with a member’s token', async () => {
  const { server, ada } = await adaAndBen();
  const tries = [
    server.create('Eve'),
    server.join(ada, { auth: 'eve' }),
    server.join(ada, { token: ada.token }),
    server.join({ code: 'ZZZZZZ' }),
  ];
  expect(await Promise.all(tries.map(outcomeOf))).toEqual(Array(4).fill('not-signed-in'));
  expect(await outcomeOf(server.join(ada, { auth: 'ben', token: ada.token }))).toBe('wrong-token');
});

test('an account is one member on any device, past a lock, under the site’s name', async () => {
  const { server, ada, ben } = await adaAndBen();
  await ada.command({ type: 'lock', locked: true });
  const tablet = await server.join(ada, { auth: 'ben', name: undefined });
  const again = await server.join(ada, { auth: 'ben', token: tablet.token });
  expect([idOf(tablet), idOf(again)]).toEqual([idOf(ben), idOf(ben)]);
  expect(await ben.command({ type: 'profile', name: 'Ada' })).toEqual(refused('name-from-account'));
  expect(await ben.command({ type: 'profile', colour: 5 })).toEqual(DONE);
  expect(namesIn(again)).toEqual(['Ada', 'Ben']);
  expect(JSON.stringify(again.getSnapshot())).not.toContain('user-');
});

test('a removal holds for the account, and not for a namesake', async () => {
  const { server, ada, ben } = await adaAndBen({
    authenticate: ({ auth }) => ({ id: auth, name: 'Sam' }),
  });
  await ada.command({ type: 'remove', member: idOf(ben) });
  expect(await outcomeOf(server.join(ada, { auth: 'ben' }))).toBe('removed');
  expect(await outcomeOf(server.join(ada, { auth: 'cy', formerToken: ben.token }))).toBe('in');
});

test('a cookie can sign in, and a long name is cut', async () => {
  const server = await serveOnSqlite({
    authenticate: ({ headers }) =>
      headers.cookie === 'id=7' && { id: 7, name: `\u202e${'x'.repeat(60)}` },
  });
  const { value } = await server.raw({ cookie: 'id=7' }).hello();
  expect(value.frame.room.members[0].name).toBe('x'.repeat(50));
});

test.each([
  ['throws', () => Promise.reject(new Error('Down'))],
  ['gives no id', () => ({ name: 'Ada' })],
  ['never answers', () => new Promise(() => {})],
])('a site that %s lets nobody in, and is logged', async (_, broken) => {
  const server = await serveOnSqlite({ authenticate: broken });
  expect(await outcomeOf(server.create())).toBe('server-fault');
  expect(server.errors).toHaveLength(1);
});

test('an auth that is too large, or fails, is refused by name', async () => {
  const server = await serveOnSqlite({ authenticate });
  const auth = 'x'.repeat(16_001);
  expect(await outcomeOf(server.create('', { auth }))).toBe('bad-auth');
  expect(await server.raw().hello({ auth })).toEqual(refused('bad-auth'));
  expect(await outcomeOf(server.create('', { auth: () => Promise.reject() }))).toBe('auth-failed');
});

test('a member from before accounts keeps their place, and each connection signs in anew', async () => {
  const folder = temporaryFolder();
  const { port, create, close } = await serve(openSqlite(folder));
  const auth = vi.fn(async () => 'ada');
  const ada = await create('Queen', { auth });
  await ada.start('tally');
  await close();
  const second = await serve(openSqlite(folder), { port, authenticate });
  await eventually(() => expect(namesIn(ada)).toEqual(['Ada']));
  expect(idOf(await second.join(ada, { auth: 'ada' }))).toBe(idOf(ada));
  auth.mockResolvedValue('expired');
  await second.close();
  await serve(openSqlite(folder), { port, authenticate });
  await eventually(() => expect(ada.getSnapshot().closedFor).toBe('not-signed-in'));
});
