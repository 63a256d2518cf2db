export interface Limits {
  /** From one connection. A burst may take five seconds' worth at once. */
  messagesPerSecond: number;
  /** From one address. */
  roomsPerHour: number;
  /** Wrong codes, tokens and passwords from one address. */
  wrongTriesPerMinute: number;
  connectionsPerAddress: number;
  membersPerRoom: number;
}

export const DEFAULT_LIMITS: Limits = {
  messagesPerSecond: 100,
  roomsPerHour: 300,
  wrongTriesPerMinute: 120,
  connectionsPerAddress: 1000,
  membersPerRoom: 60,
};

/** A token bucket. */
export class Allowance {
  private left: number;
  private countedAt = performance.now();

  constructor(
    private readonly most: number,
    private readonly refillMs: number,
  ) {
    this.left = most;
  }

  take(count = 1): boolean {
    const isEnough = this.count() >= count;
    this.left -= isEnough ? count : 0;
    return isEnough;
  }

  giveBack(): void {
    this.left += 1;
  }

  isFull(): boolean {
    return this.count() >= this.most;
  }

  private count(): number {
    const now = performance.now();
    this.left = Math.min(
      this.most,
      this.left + ((now - this.countedAt) * this.most) / this.refillMs,
    );
    this.countedAt = now;
    return this.left;
  }
}

export interface Visitor {
  connections: number;
  rooms: Allowance;
  tries: Allowance;
}

/** What each address has used. */
export class Visitors {
  private readonly byAddress = new Map<string, Visitor>();

  constructor(private readonly limits: Limits) {}

  at(address: string): Visitor {
    const visitor = this.byAddress.get(address) ?? {
      connections: 0,
      rooms: new Allowance(this.limits.roomsPerHour, 3_600_000),
      tries: new Allowance(this.limits.wrongTriesPerMinute, 60_000),
    };
    this.byAddress.set(address, visitor);
    return visitor;
  }

  forgetIdle(): void {
    for (const [address, { connections, rooms, tries }] of this.byAddress) {
      if (connections === 0 && rooms.isFull() && tries.isFull()) {
        this.byAddress.delete(address);
      }
    }
  }
}
