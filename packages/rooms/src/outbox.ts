import { ok, refuse, type Result } from '@parlour/core';
import { LARGEST_MESSAGE, type Request } from './messages.ts';
import { after, byteLength, now } from './platform.ts';

const MOST_WAITING = 200;
/** A connection that leaves a request unanswered this long is replaced. */
const STALL_MS = 6000;
/** A request is given up this long after it was made. */
const PATIENCE_MS = 60_000;
const RETRY_MS = 500;

interface Pending {
  number: number;
  request: Request;
  round: number;
  madeAt: number;
  resolve(result: Result<unknown>): void;
}

interface Transport {
  transmit(number: number, request: Request): void;
  onStall(): void;
}

/**
 * Sends requests one at a time, and each again until it is answered. With only one ever in doubt,
 * the server need remember only the latest number to apply none twice.
 */
export class Outbox {
  private readonly queue: Pending[] = [];
  private numbered = 0;
  private isOnline = false;
  private isInFlight = false;
  private closedFor: string | null = null;
  private cancelWait = (): void => {};

  constructor(private readonly transport: Transport) {}

  get isWaiting(): boolean {
    return this.isInFlight;
  }

  post(request: Request, round: number): Promise<Result<unknown>> {
    let text: string;
    try {
      text = JSON.stringify(request);
    } catch {
      return Promise.resolve(refuse('bad-request'));
    }
    const isLarge = text.length * 3 > LARGEST_MESSAGE && byteLength(text) > LARGEST_MESSAGE;
    const isFlood = this.queue.length >= MOST_WAITING;
    const reason =
      this.closedFor ?? (isLarge ? 'message-too-large' : isFlood ? 'too-many-messages' : null);
    if (reason) {
      return Promise.resolve(refuse(reason));
    }
    return new Promise((resolve) => {
      const pending = {
        number: (this.numbered += 1),
        request: JSON.parse(text),
        round,
        madeAt: now(),
        resolve,
      };
      this.queue.push(pending);
      if (!this.isOnline) {
        pinToRound(pending);
      }
      if (this.queue.length === 1) {
        this.sendNext();
      }
    });
  }

  answer(number: number, result: Result<unknown>): void {
    const [pending] = this.queue;
    if (!this.isInFlight || pending?.number !== number) {
      return;
    }
    this.cancelWait();
    this.isInFlight = false;
    // The store may or may not have taken it, and only asking again can tell.
    if (
      !result.ok &&
      result.reason === 'storage-unreachable' &&
      now() - pending.madeAt < PATIENCE_MS
    ) {
      this.queue.forEach(pinToRound);
      this.cancelWait = after(RETRY_MS, () => this.sendNext());
      return;
    }
    this.queue.shift();
    pending.resolve(result);
    this.sendNext();
  }

  setOnline(isOnline: boolean): void {
    this.isOnline = isOnline;
    this.queue.forEach(pinToRound);
    this.sendNext();
  }

  /** Gives up every request that has not been applied. `applied` is the latest that has. */
  dropUnapplied(applied: number, reason: string): void {
    this.cancelWait();
    this.isInFlight = false;
    for (const { number, resolve } of this.queue.splice(0)) {
      resolve(number === applied ? ok(null) : refuse(reason));
    }
  }

  close(reason: string): void {
    this.closedFor = reason;
    this.cancelWait();
    this.queue.splice(0).forEach(({ resolve }) => resolve(refuse(reason)));
  }

  private sendNext(): void {
    this.cancelWait();
    while (this.queue[0] && now() - this.queue[0].madeAt >= PATIENCE_MS) {
      this.queue.shift()?.resolve(refuse('no-answer'));
    }
    const [pending] = this.queue;
    this.isInFlight = this.isOnline && pending !== undefined;
    if (pending && this.isOnline) {
      this.cancelWait = after(STALL_MS, () => this.transport.onStall());
      this.transport.transmit(pending.number, pending.request);
    } else if (pending) {
      this.cancelWait = after(pending.madeAt + PATIENCE_MS - now(), () => this.sendNext());
    }
  }
}

/** A move that was held up must not land in a match that began meanwhile. */
function pinToRound({ request, round }: Pending): void {
  if (request.type === 'move') {
    request.round = round;
  }
}
