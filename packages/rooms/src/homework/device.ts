import { ok, type Result } from '@parlour/core';
import * as v from 'valibot';
import type { ServerAccess } from '../ask.ts';
import { randomId } from '../platform.ts';
import { beginHomework, handIn } from './requests.ts';
import { HOMEWORK_LIMITS, type Homework } from './types.ts';

const DAY_MS = 24 * 3_600_000;

/** Refusals that a later try may get past. */
const PASSING =
  /^(unreachable|storage-|server-|too-many-|auth-|not-signed-in|game-unavailable|record-newer)/;

interface SavedRound {
  /** Kept until the server has answered for good. */
  record?: unknown;
  /** Why the server would not take it. */
  refusal?: string;
}

export interface SavedChild {
  url: string;
  /** The homework's id. */
  id: string;
  token: string;
  name: string;
  seeds: string[];
  /** Those that are finished, in order. */
  rounds: SavedRound[];
  forgetAt: number;
}

/** What a device remembers of homework. A shared tablet has several children. */
export interface SavedHomework {
  children: SavedChild[];
}

export const savedHomeworkSchema: v.GenericSchema<unknown, SavedHomework> = v.object({
  children: v.array(
    v.object({
      url: v.string(),
      id: v.string(),
      token: v.string(),
      name: v.string(),
      seeds: v.array(v.string()),
      rounds: v.array(
        v.object({ record: v.optional(v.unknown()), refusal: v.optional(v.string()) }),
      ),
      forgetAt: v.number(),
    }),
  ),
});

/** Keeps each finished round on the device until the server has it. */
export interface HomeworkDevice {
  /** Gives the child's token. */
  begin(homework: Homework, name: string): Promise<Result<string>>;
  /** Saves a round's record. Call `send` next. */
  finish(token: string, round: number, record: unknown): void;
  /** Hands in all that waits. Resolves to `false` if some must be tried again. */
  send(): Promise<boolean>;
}

export function createHomeworkDevice(
  server: ServerAccess,
  store: { read(): SavedHomework; write(saved: SavedHomework): unknown },
): HomeworkDevice {
  /** A try whose answer was lost is repeated with its token, so that the child is entered once. */
  const tried = new Map<string, string>();
  let sending = Promise.resolve(true);
  const children = (): SavedChild[] =>
    store.read().children.filter(({ forgetAt }) => forgetAt > Date.now());

  function change(token: string, edit: (rounds: SavedRound[]) => SavedRound[]): void {
    store.write({
      children: children().map((child) =>
        child.token === token ? { ...child, rounds: edit(child.rounds) } : child,
      ),
    });
  }

  async function sendWaiting(): Promise<boolean> {
    for (const { id, token, rounds } of children().filter(({ url }) => url === server.url)) {
      for (const [round, { record }] of rounds.entries()) {
        const sent = record !== undefined && (await handIn(server, { id, token, round, record }));
        const refusal = sent && !sent.ok && sent.reason !== 'already-handed-in' && sent.reason;
        if (refusal && PASSING.test(refusal)) {
          return false;
        }
        if (sent) {
          const answered = refusal ? { refusal } : {};
          change(token, (now) => now.map((each, at) => (at === round ? answered : each)));
        }
      }
    }
    return true;
  }

  return {
    async begin({ id, dueAt }, typed) {
      const key = `${id} ${typed}`;
      const token = tried.get(key) ?? randomId() + randomId();
      tried.set(key, token);
      const place = await beginHomework(server, { id, token, name: typed });
      if (!place.ok) {
        return place;
      }
      tried.delete(key);
      const { name, seeds } = place.value;
      const forgetAt = dueAt + HOMEWORK_LIMITS.keptDays * DAY_MS;
      const child = { url: server.url, id, token, name, seeds, rounds: [], forgetAt };
      store.write({ children: [...children().filter((each) => each.token !== token), child] });
      return ok(token);
    },
    finish: (token, round, record) =>
      change(token, (rounds) => (rounds.length === round ? [...rounds, { record }] : rounds)),
    send: () => (sending = sending.then(sendWaiting)),
  };
}
