import { expect, test, vi } from 'vitest';
import {
  ADD,
  eventually,
  infoOf,
  serveOnSqlite,
  skipAhead,
  tally,
  viewOf,
} from '../fixtures/harness.js';
import { AgentBusyError } from './threads.ts';

/** Ada and two computers at a game without turns. The test answers for the computers. */
async function startWithComputers(game = tally) {
  const requests = [];
  const choose = (request, _, signal) =>
    new Promise((answer) => requests.push({ ...request, signal, answer }));
  const server = await serveOnSqlite({ games: [{ game, agent: { levels: 1, choose } }] });
  const ada = await server.create();
  await ada.command({ type: 'add-computer', level: 1 });
  await ada.command({ type: 'add-computer', level: 1 });
  await ada.start('tally');
  await eventually(() => expect(requests).toHaveLength(2));
  return { ada, requests };
}

test('where seats move at once, each computer is asked once and gets its move', async () => {
  const { ada, requests } = await startWithComputers();
  for (let move = 0; move < 3; move += 1) {
    await ada.send(ADD);
  }
  expect(requests).toMatchObject([
    { actor: 1, signal: { aborted: false } },
    { actor: 2, signal: { aborted: false } },
  ]);
  requests[1].answer(ADD);
  requests[0].answer(ADD);
  await eventually(() => expect(viewOf(ada).by).toEqual([0, 0, 0, 2, 1]));
});

test.each(['pause', 'restart', 'close'])('%s aborts their searches', async (action) => {
  const { ada, requests } = await startWithComputers();
  await ada[action]();
  await eventually(() =>
    expect(requests.slice(0, 2).map(({ signal }) => signal.aborted)).toEqual([true, true]),
  );
});

test('a move is parsed once', async () => {
  const parseMove = vi.fn(tally.parseMove);
  const { ada } = await startWithComputers({ ...tally, parseMove });
  await ada.send(ADD);
  expect(parseMove).toHaveBeenCalledOnce();
});

test('a room whose computer is refused as busy says so, and asks again', async () => {
  const choose = vi.fn(() => ADD).mockRejectedValueOnce(new AgentBusyError());
  const server = await serveOnSqlite({ games: [{ game: tally, agent: { levels: 1, choose } }] });
  const ada = await server.create();
  await ada.command({ type: 'add-computer', level: 1 });
  await ada.start('tally', { turns: true });
  await ada.send(ADD);
  await eventually(() => expect(infoOf(ada).trouble).toBe('agents-busy'));
  skipAhead(4500);
  await ada.command({ type: 'lock', locked: true });
  await eventually(() => expect([viewOf(ada).by, infoOf(ada).trouble]).toEqual([[0, 1], null]));
});

test('a dealer that the server lacks stops the match, and the log says why', async () => {
  const server = await serveOnSqlite({ games: [{ ...tally, waitingFor: () => ['dealer'] }] });
  const ada = await server.create();
  await ada.start('tally');
  await eventually(() => expect(infoOf(ada).trouble).toBe('agent-failed'));
  expect(server.errors[0].message).toMatch(/without an agent/);
});
