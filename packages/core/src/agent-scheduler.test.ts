import { expect, test } from 'vitest';
import { grab } from './fixtures/grab.ts';
import { manualClock, memoryStorage, openTestSession } from './testing.ts';

const settle = () => new Promise((resolve) => setImmediate(resolve));
const player = (computer) => ({ name: '', colour: 0, computer });

/** A person in seat 0, and computers whose requests the test answers by hand. */
function openGrab(computers, { game = grab, ...options } = {}) {
  const clock = manualClock();
  const requests = [];
  const choose = (request, _, signal) =>
    new Promise((resolve) => {
      const answer = (take) => (resolve({ take }), settle());
      requests.push({ ...request, signal, answer });
    });
  const session = openTestSession(game, {
    clock,
    players: [player(null), ...Array(computers).fill(player(1))],
    agent: { levels: 1, pauseMs: 300, choose },
    ...options,
  });
  return { clock, session, requests };
}

test('every awaited computer is asked once, and each answer is played', async () => {
  const { clock, session, requests } = openGrab(2);
  clock.tick(900);
  expect(requests.map(({ actor }) => actor)).toEqual([1, 2]);
  await requests[1].answer(2);
  await requests[0].answer(1);
  expect(session.getSnapshot().view).toEqual({ 1: 1, 2: 2 });
});

test("a person's moves neither restart a computer's pause nor cancel its search", async () => {
  const { clock, session, requests } = openGrab(1);
  for (const take of [0, 1, 2, 3, 4]) {
    await session.send({ take });
    clock.tick(100);
  }
  expect(requests).toMatchObject([{ seen: { 0: 0, 1: 0, 2: 0 }, signal: { aborted: false } }]);
  await requests[0].answer(9);
  expect(session.getSnapshot().view[9]).toBe(1);
});

test('an answer that another move has spoilt is asked for again', async () => {
  const { clock, session, requests } = openGrab(1);
  clock.tick(300);
  await session.send({ take: 7 });
  await requests[0].answer(7);
  clock.tick(300);
  expect([session.getSnapshot().trouble, requests[1].seen]).toEqual([null, { 7: 0 }]);
  await requests[1].answer(7);
  expect(session.getSnapshot().trouble).toBe('agent-failed');
});

test('on its own turn, a computer thinks again about a move made out of turn', async () => {
  const { clock, session, requests } = openGrab(1, { game: { ...grab, waitingFor: () => [1] } });
  clock.tick(300);
  await session.send({ take: 7 });
  clock.tick(300);
  expect(requests).toMatchObject([{ signal: { aborted: true } }, { seen: { 7: 0 } }]);
});

test("the game's timer ends a search, but not the pause before one", async () => {
  const { clock, session, requests } = openGrab(1);
  clock.tick(10_300);
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  await requests[0].answer(1);
  clock.tick(9600);
  await requests[1].answer(2);
  clock.tick(300);
  expect([session.getSnapshot().view, requests.length]).toEqual([{ 2: 1 }, 3]);
});

test.each(['pause', 'restart', 'undo', 'close'])('%s aborts a search', async (action) => {
  const { clock, session, requests } = openGrab(1);
  await session.send({ take: 0 });
  clock.tick(300);
  await session[action]();
  await requests[0].answer(1);
  expect([requests[0].signal.aborted, session.getSnapshot().view[1]]).toEqual([true, undefined]);
});

test('a computer that two tabs ask moves once', async () => {
  const storage = memoryStorage();
  const tabs = [openGrab(1, { storage }), openGrab(1, { storage })];
  for (const { clock } of tabs) {
    clock.tick(300);
  }
  await tabs[0].requests[0].answer(1);
  await tabs[1].requests[0].answer(2);
  expect(tabs[1].session.getSnapshot().view).toEqual({ 1: 1 });
});
