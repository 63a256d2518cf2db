import { threadId } from 'node:worker_threads';
import { expect, test, vi } from 'vitest';
// A thread needs built code.
import { inWorkerThreads } from '../../dist/index.js';

const MODULE = new URL('../fixtures/busy-agent.js', import.meta.url).href;
const gate = () => new Int32Array(new SharedArrayBuffer(8));
const hasBegun = (seen) => vi.waitUntil(() => Atomics.load(seen, 1), { timeout: 60_000 });

test('an agent that blocks leaves this thread free, and stops when it is unwanted', async () => {
  const agent = await inWorkerThreads(MODULE, 'busy');
  expect(agent).toMatchObject({ levels: 3, pauseMs: 7 });
  const endless = gate();
  await expect(agent.choose({ seen: { gate: endless } }, hasBegun(endless))).rejects.toThrow(
    /aborted/,
  );

  const seen = gate();
  const answer = agent.choose({ seen: { gate: seen } });
  await hasBegun(seen);
  Atomics.store(seen, 0, 1);
  Atomics.notify(seen, 0);
  expect((await answer).threadId).toBeGreaterThan(threadId);
});

const opened = () => gate().fill(1);

test.each([
  ['a lower level', { level: 3 }, { level: 1 }],
  ['a smaller position', { cells: Array(10_000).fill(0) }, { cells: Array(81).fill(0) }],
])('%s is answered while any number of slow requests wait', async (_, slow, quick) => {
  const agent = await inWorkerThreads(MODULE, 'busy');
  const ask = ({ level, cells }, seen, unwanted) =>
    agent.choose({ level, seen: { gate: seen, cells } }, unwanted);
  const answer = Promise.resolve().then(() => ask(quick, opened()));
  const endless = Array.from({ length: 30 }, () =>
    ask(slow, gate(), answer).catch(({ name }) => name),
  );
  expect(await answer).toHaveProperty('threadId');
  expect(await Promise.all(endless)).toEqual(Array(30).fill('AbortError'));
});

test('a full queue refuses at once, until a request leaves it', async () => {
  const agent = await inWorkerThreads(MODULE, 'busy', { longestQueue: 1 });
  const first = agent.choose({ seen: { gate: opened() } });
  await expect(agent.choose({ seen: { gate: opened() } })).rejects.toThrow('already has 1');
  await first;
  expect(await agent.choose({ seen: { gate: opened() } })).toHaveProperty('threadId');
});

test('a name that the module lacks is refused at once', async () => {
  await expect(inWorkerThreads(MODULE, 'idle')).rejects.toThrow(/no agent named "idle"/);
});
