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
  await expect(agent.choose({ seen: endless }, hasBegun(endless))).rejects.toThrow(/aborted/);

  const seen = gate();
  const answer = agent.choose({ seen });
  await hasBegun(seen);
  Atomics.store(seen, 0, 1);
  Atomics.notify(seen, 0);
  expect((await answer).threadId).toBeGreaterThan(threadId);
});

test('a name that the module lacks is refused at once', async () => {
  await expect(inWorkerThreads(MODULE, 'idle')).rejects.toThrow(/no agent named "idle"/);
});
