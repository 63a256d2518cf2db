import { availableParallelism } from 'node:os';
import type { Agent, AgentRequest } from '@parlour/core';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';

/** One core is left to the server. */
const THREADS_PER_QUEUE = Math.min(Math.max(availableParallelism() - 1, 1), 8);
/** Enough that a quick request finds a thread while the slow queues have all of theirs. */
const MOST_THREADS = 2 * THREADS_PER_QUEUE + 6;
const IDLE_MS = 60_000;

/** Too many requests of this kind are waiting. A room says so, and asks again. */
export class AgentBusyError extends Error {
  override name = 'AgentBusyError';
}

/** Requests take about as long if they have one level, and positions within four times the size. */
const kindOf = ({ level, seen }: AgentRequest<unknown>): string =>
  `${level} ${Math.floor(Math.log2(JSON.stringify(seen ?? null).length) / 2)}`;

/**
 * The agent that a module exports under `name`, run in worker threads so that its searches stall
 * no room. Each kind of request has its own queue, so a quick one never waits behind slow ones.
 */
export async function inWorkerThreads(
  moduleUrl: string,
  name: string,
  { longestQueue = 64 * THREADS_PER_QUEUE }: { longestQueue?: number } = {},
): Promise<Agent<unknown>> {
  const agent: Agent<unknown> | undefined = (await import(moduleUrl))[name];
  if (typeof agent?.choose !== 'function') {
    throw new TypeError(`${moduleUrl} exports no agent named "${name}".`);
  }
  const pool = new Piscina({
    filename: new URL('./agent-thread.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: MOST_THREADS,
    idleTimeout: IDLE_MS,
  });
  const queues = new Map<string, { inTurn: LimitFunction; wanted: Set<AbortController> }>();

  return {
    levels: agent.levels,
    pauseMs: agent.pauseMs,
    async choose(request, unwanted) {
      const kind = kindOf(request);
      const queue = queues.get(kind) ?? { inTurn: pLimit(THREADS_PER_QUEUE), wanted: new Set() };
      queues.set(kind, queue);
      const { inTurn, wanted } = queue;
      if (wanted.size >= longestQueue) {
        throw new AgentBusyError(`${name} already has ${longestQueue} such requests.`);
      }
      const stop = new AbortController();
      const { signal } = stop;
      wanted.add(stop);
      void unwanted?.then(() => {
        wanted.delete(stop);
        stop.abort();
      });
      try {
        return await inTurn(() => pool.run({ moduleUrl, name, request }, { signal }));
      } finally {
        wanted.delete(stop);
      }
    },
  };
}
