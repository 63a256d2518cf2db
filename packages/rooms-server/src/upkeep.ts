import { ROOM_LIFE_MS, type Context } from './context.ts';
import type { LiveRoom } from './room/live-room.ts';
import { SILENT_MS } from './stores/store.ts';

const TICK_MS = 1000;
const SWEEP_MS = 60_000;

interface Upkeep {
  /** Whether the store answered when last asked. */
  isHealthy(): boolean;
  stop(): Promise<void>;
}

/** Each second: says that this process lives, learns which do not, and catches up on lost word. */
export async function startUpkeep(
  context: Context,
  rooms: Map<string, LiveRoom>,
  onSweep: () => void,
): Promise<Upkeep> {
  const { store, log, process: id } = context;
  let isHealthy = true;
  let sweptAt = 0;
  let timeout: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function tick(): Promise<void> {
    const now = Date.now();
    const isSweep = now - sweptAt >= SWEEP_MS;
    // An idle server on its own leaves the disk alone.
    if (isSweep || !isHealthy || store.adapter || rooms.size > 0) {
      const others = await store.beat({ id, seenAt: now, hasStopped: false });
      const dead = others.filter(
        ({ seenAt, hasStopped }) => hasStopped || now - seenAt > SILENT_MS,
      );
      context.dead = new Map(dead.map((other) => [other.id, other.seenAt]));
    }
    context.reporter?.report();
    if (isSweep) {
      sweptAt = now;
      onSweep();
      await store.expire(now - ROOM_LIFE_MS);
      await store.homework?.expire(now);
    }
    if ((isSweep || store.adapter) && rooms.size > 0) {
      const asked = [...rooms.values()];
      const revisions = await store.revisions(asked.map(({ code }) => code));
      asked.forEach((room) => rooms.get(room.code)?.check(revisions.get(room.code)));
    }
  }

  async function run(): Promise<void> {
    try {
      await tick();
      if (!isHealthy) {
        log.info({}, 'The store answers again');
      }
      isHealthy = true;
    } catch (err) {
      if (isHealthy) {
        log.error({ err }, 'The store does not answer');
      }
      isHealthy = false;
    }
    timeout = isStopped ? undefined : setTimeout(() => (running = run()), TICK_MS).unref();
  }

  let running = run();
  await running;
  return {
    isHealthy: () => isHealthy,
    async stop() {
      isStopped = true;
      clearTimeout(timeout);
      await running;
      // Without this word, others merely take longer to notice.
      await store.beat({ id, seenAt: Date.now(), hasStopped: true }).catch(() => {});
    },
  };
}
