import { refuse, type Result } from '@parlour/core';
import { LARGEST_MESSAGE, type Request } from './messages.ts';
import { after, byteLength, now } from './platform.ts';

const MOST_WAITING = 200;
/** A connection that leaves a request unanswered this long is replaced. */
const STALL_MS = 6000;
/** A request is given up this long after it was made. */
const PATIENCE_MS = 60_000;
const RETRY_MS = 500;

interface Letter {
  number: number;
  request: Request;
  round: number;
  madeAt: number;
  resolve(result: Result<unknown>): void;
}

interface Line {
  transmit(number: number, request: Request): void;
  onStall(): void;
}

/**
 * Sends requests one at a time, and each again until it is answered. With only one ever in doubt,
 * the server need remember only the latest number to apply none twice.
 */
export class Outbox {
  private readonly letters: Letter[] = [];
  private numbered = 0;
  private isOnline = false;
  private isInFlight = false;
  private closedFor: string | null = null;
  private cancelWait = (): void => {};

  constructor(private readonly line: Line) {}

  post(request: Request, round: number): Promise<Result<unknown>> {
    let text: string;
    try {
      text = JSON.stringify(request);
    } catch {
      return Promise.resolve(refuse('bad-request'));
    }
    const isLarge = text.length * 3 > LARGEST_MESSAGE && byteLength(text) > LARGEST_MESSAGE;
    const isFlood = this.letters.length >= MOST_WAITING;
    const reason =
      this.closedFor ?? (isLarge ? 'message-too-large' : isFlood ? 'too-many-messages' : null);
    if (reason) {
      return Promise.resolve(refuse(reason));
    }
    return new Promise((resolve) => {
      const letter = {
        number: (this.numbered += 1),
        request: JSON.parse(text),
        round,
        madeAt: now(),
        resolve,
      };
      this.letters.push(letter);
      if (!this.isOnline) {
        pinToRound(letter);
      }
      if (this.letters.length === 1) {
        this.sendNext();
      }
    });
  }

  answer(number: number, result: Result<unknown>): void {
    const [letter] = this.letters;
    if (!this.isInFlight || letter?.number !== number) {
      return;
    }
    this.cancelWait();
    this.isInFlight = false;
    // The store may or may not have taken it, and only asking again can tell.
    if (
      !result.ok &&
      result.reason === 'storage-unreachable' &&
      now() - letter.madeAt < PATIENCE_MS
    ) {
      this.letters.forEach(pinToRound);
      this.cancelWait = after(RETRY_MS, () => this.sendNext());
      return;
    }
    this.letters.shift();
    letter.resolve(result);
    this.sendNext();
  }

  setOnline(isOnline: boolean): void {
    this.isOnline = isOnline;
    this.letters.forEach(pinToRound);
    this.sendNext();
  }

  close(reason: string): void {
    this.closedFor = reason;
    this.cancelWait();
    this.letters.splice(0).forEach(({ resolve }) => resolve(refuse(reason)));
  }

  private sendNext(): void {
    this.cancelWait();
    while (this.letters[0] && now() - this.letters[0].madeAt >= PATIENCE_MS) {
      this.letters.shift()?.resolve(refuse('no-answer'));
    }
    const [letter] = this.letters;
    this.isInFlight = this.isOnline && letter !== undefined;
    if (letter && this.isOnline) {
      this.cancelWait = after(STALL_MS, () => this.line.onStall());
      this.line.transmit(letter.number, letter.request);
    } else if (letter) {
      this.cancelWait = after(letter.madeAt + PATIENCE_MS - now(), () => this.sendNext());
    }
  }
}

/** A move that was held up must not land in a match that began meanwhile. */
function pinToRound({ request, round }: Letter): void {
  if (request.type === 'move') {
    request.round = round;
  }
}
