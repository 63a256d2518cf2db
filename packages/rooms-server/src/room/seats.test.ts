import { expect, test } from 'vitest';
import { ADD, DONE, goAway, idOf, infoOf, refused, serveOnSqlite } from '../fixtures/harness.js';

test('the seat of a winner who has left goes to nobody', async () => {
  const server = await serveOnSqlite();
  const [ada, ben] = await server.startTally({ goal: 1 });
  await ben.send(ADD);
  await ben.command({ type: 'leave' });
  const cleo = await server.join(ada, { name: 'Cleo' });
  expect(await cleo.command({ type: 'assign', seat: 1 })).toEqual(refused('match-over'));
  expect(await ada.command({ type: 'assign', seat: 1, computer: 1 })).toEqual(
    refused('match-over'),
  );
  expect(cleo.getSnapshot()).toMatchObject({
    seats: [],
    outcome: { winners: [1] },
    players: [{ name: 'Ada' }, { name: 'Ben' }],
  });
});

/** Ben's seat was given away while he was gone, and he is back. */
async function givenAway(to) {
  const server = await serveOnSqlite();
  const [ada, gone] = await server.startTally({ turns: true });
  const cleo = await server.join(ada, { name: 'Cleo' });
  await goAway(gone, ada);
  await ada.command({ type: 'assign', seat: 1, computer: 1 });
  if (to !== 'computer') {
    await ada.command({ type: 'assign', seat: 1, member: idOf({ ada, cleo }[to]) });
  }
  const ben = await server.join(ada, { token: gone.token });
  expect(infoOf(ben).seats[1].givenFrom).toBe(idOf(ben));
  return { ada, ben, cleo };
}

test.each([
  ['cleo', 'ada'],
  ['cleo', 'cleo'],
  ['ada', 'ada'],
  ['computer', 'ada'],
  ['computer', 'ben'],
])('a seat given to %s is given back by %s', async (to, by) => {
  const rooms = await givenAway(to);
  const { ada, ben } = rooms;
  expect(await rooms[by].command({ type: 'assign', seat: 1, member: idOf(ben) })).toEqual(DONE);
  expect([await ada.send(ADD), await ben.send(ADD)]).toEqual([DONE, DONE]);
  expect(infoOf(ben).seats[1]).toEqual({
    name: 'Ben',
    colour: 1,
    computer: null,
    member: idOf(ben),
    givenFrom: null,
  });
});

test('a seat is not snatched from a member who is playing it, nor by a third', async () => {
  const { ben } = await givenAway('cleo');
  expect(await ben.command({ type: 'assign', seat: 1 })).toEqual(refused('seat-taken'));
  const { cleo } = await givenAway('computer');
  expect(await cleo.command({ type: 'assign', seat: 1 })).toEqual(refused('host-only'));
});
