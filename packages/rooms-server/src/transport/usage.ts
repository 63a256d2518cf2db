import { TokenBucket } from 'limiter';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Limits } from '../limits.ts';

/** This bounds how far guesses sent all at once can overshoot `wrongTriesPerMinute`. */
const JOINS_AT_ONCE = 16;

/** Starts full, and refills from empty in that time. */
export function fullBucket(size: number, refillMs: number): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: size, tokensPerInterval: size, interval: refillMs });
  bucket.content = size;
  return bucket;
}

export const hasTokens = (bucket: TokenBucket, count = 1): boolean =>
  bucket.getWaitTime(count) === 0;

export interface Usage {
  connections: number;
  rooms: TokenBucket;
  wrongTries: TokenBucket;
  /** Joins wait here for their turn. */
  joins: LimitFunction;
}

/** What each address has used. */
export class UsageByAddress {
  private readonly byAddress = new Map<string, Usage>();

  constructor(private readonly limits: Limits) {}

  at(address: string): Usage {
    const { roomsPerHour, wrongTriesPerMinute } = this.limits;
    const usage = this.byAddress.get(address) ?? {
      connections: 0,
      rooms: fullBucket(roomsPerHour, 3_600_000),
      wrongTries: fullBucket(wrongTriesPerMinute, 60_000),
      joins: pLimit(Math.min(JOINS_AT_ONCE, Math.floor(wrongTriesPerMinute))),
    };
    this.byAddress.set(address, usage);
    return usage;
  }

  forgetIdle(): void {
    const isFull = (bucket: TokenBucket): boolean => hasTokens(bucket, bucket.bucketSize);
    for (const [address, { connections, rooms, wrongTries }] of this.byAddress) {
      if (connections === 0 && isFull(rooms) && isFull(wrongTries)) {
        this.byAddress.delete(address);
      }
    }
  }
}
