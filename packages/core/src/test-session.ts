import type { Game } from './game.ts';
import type { LocalOptions, LocalSession } from './local/local-session-types.ts';
import { createLocalSession } from './local/local-session.ts';
import type { Clock, TextStorage } from './platform.ts';
import type { Result } from './result.ts';

/** The value of a result that should be good. Throws the reason otherwise. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) {
    throw new Error(`Refused: ${result.reason}`);
  }
  return result.value;
}

export interface ManualClock extends Clock {
  /** Lets time pass, making each due call at its own moment. */
  tick(ms: number): void;
}

export function manualClock(): ManualClock {
  const calls = new Set<{ at: number; callback: () => void }>();
  let now = 0;
  return {
    now: () => now,
    after(delay, callback) {
      const call = { at: now + Math.max(0, delay), callback };
      calls.add(call);
      return () => void calls.delete(call);
    },
    tick(ms) {
      const until = now + ms;
      for (;;) {
        const [next] = [...calls].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at);
        now = next?.at ?? until;
        if (!next) {
          return;
        }
        calls.delete(next);
        next.callback();
      }
    },
  };
}

export function memoryStorage(): TextStorage & { items: Map<string, string> } {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  };
}

/** An open session for tests and stories: seeded, and by default on a clock that stands still. */
export function openTestSession<Config, State, Move, View>(
  game: Game<Config, State, Move, View>,
  options: Partial<LocalOptions<Move>> & { seed?: string; storage?: TextStorage } = {},
): LocalSession<Config, Move, View> {
  const { seed = 'test', storage, ...rest } = options;
  let seeds = 0;
  const entropy = (): string => `${seed}-${(seeds += 1)}`;
  const session = unwrap(createLocalSession(game, { clock: manualClock(), entropy, ...rest }));
  session.open(storage && { storage, saveKey: game.id });
  return session;
}
