import { availableParallelism } from 'node:os';
import type { Agent } from '@parlour/core';
import { Piscina } from 'piscina';

const MOST_THREADS = 8;
const IDLE_MS = 60_000;

/**
 * The agent that a module exports under `name`, run in worker threads so that its searches stall
 * no room. One core is left to the server, and requests wait their turn for the rest.
 */
export async function inWorkerThreads(moduleUrl: string, name: string): Promise<Agent<unknown>> {
  const agent: Agent<unknown> | undefined = (await import(moduleUrl))[name];
  if (typeof agent?.choose !== 'function') {
    throw new TypeError(`${moduleUrl} exports no agent named "${name}".`);
  }
  const pool = new Piscina({
    filename: new URL('./agent-thread.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS),
    idleTimeout: IDLE_MS,
  });
  return {
    levels: agent.levels,
    pauseMs: agent.pauseMs,
    choose(request, unwanted) {
      const stop = new AbortController();
      void unwanted?.then(() => stop.abort());
      return pool.run({ moduleUrl, name, request }, { signal: stop.signal });
    },
  };
}
