import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchResult, Outcome } from '@parlour/core';
import pTimeout from 'p-timeout';
import { SILENT_MS, type RoomStore, type StoredMatchEnd } from '../stores/store.ts';

const MOST_AT_ONCE = 16;
const ANSWER_WITHIN_MS = 30_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;
const CLOSE_WITHIN_MS = 2000;

/** Who held a seat as the match ended, or was the last to leave it. */
export interface MatchPlayer {
  /** The account. `null` for a computer, a guest on a member's device, or a server without accounts. */
  id: string | null;
  name: string;
  computer: number | null;
}

export interface MatchEnd extends MatchResult {
  /** The same whenever this match is reported, and no other match's. */
  id: string;
  code: string;
  /** The game's id. */
  game: string;
  /** One for each seat. */
  players: MatchPlayer[];
  outcome: Outcome;
}

interface ReporterOptions {
  store: RoomStore;
  process: string;
  onMatchEnd(end: MatchEnd): unknown;
  onError(err: unknown): void;
}

export interface MatchReporter {
  /** Tells the site of whatever is stored and due. */
  report(): void;
  /** Waits briefly for calls under way. Any that outlast it are made again by the next process. */
  stop(): Promise<void>;
}

/** A match end leaves the store only once the site has taken it, so a crash can repeat one but not lose it. */
export function createMatchReporter(options: ReporterOptions): MatchReporter {
  const { store, process, onMatchEnd, onError } = options;
  if (!store.claimMatchEnds || !store.forgetMatchEnd) {
    throw new TypeError('onMatchEnd needs a store from openSqlite or openPostgres.');
  }
  const calls = new Map<string, Promise<void>>();
  const failures = new Map<string, { waitMs: number; at: number }>();
  let claiming: Promise<void> | null = null;
  let isAskedAgain = false;
  let isStopped = false;

  async function tell({ id, json }: StoredMatchEnd): Promise<void> {
    try {
      const call = (async () => onMatchEnd(JSON.parse(json) as MatchEnd))();
      await pTimeout(call, { milliseconds: ANSWER_WITHIN_MS });
      await store.forgetMatchEnd?.(id);
      failures.delete(id);
    } catch (err) {
      const earlier = failures.get(id);
      const waitMs = earlier ? Math.min(earlier.waitMs * 2, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
      failures.set(id, { waitMs, at: Date.now() });
      onError(err);
    }
    calls.delete(id);
    report();
  }

  async function claim(): Promise<void> {
    const now = Date.now();
    const waiting = [...failures].filter(([, { at, waitMs }]) => now < at + waitMs);
    const ends = await store.claimMatchEnds?.({
      process,
      silentSince: now - SILENT_MS,
      except: [...calls.keys(), ...waiting.map(([id]) => id)],
      most: MOST_AT_ONCE - calls.size,
    });
    ends?.forEach((end) => calls.set(end.id, tell(end)));
  }

  function report(): void {
    isAskedAgain = claiming !== null;
    if (claiming || isStopped) {
      return;
    }
    claiming = claim()
      // The upkeep logs a store that is down, and asks again each second.
      .catch(() => {})
      .then(() => {
        claiming = null;
        if (isAskedAgain) {
          report();
        }
      });
  }

  return {
    report,
    async stop() {
      isStopped = true;
      await claiming;
      await Promise.race([
        Promise.all(calls.values()),
        sleep(CLOSE_WITHIN_MS, null, { ref: false }),
      ]);
    },
  };
}
