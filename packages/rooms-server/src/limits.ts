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

const DEFAULT_LIMITS: Limits = {
  messagesPerSecond: 100,
  roomsPerHour: 300,
  wrongTriesPerMinute: 120,
  connectionsPerAddress: 1000,
  membersPerRoom: 60,
};

export function limitsFrom(given: Partial<Limits> = {}): Limits {
  const limits = { ...DEFAULT_LIMITS, ...given };
  for (const [name, value] of Object.entries(limits)) {
    if (!(name in DEFAULT_LIMITS) || typeof value !== 'number' || !(value >= 1 && value <= 1e9)) {
      throw new TypeError(
        `The limit ${name}=${value} is not one of ${Object.keys(DEFAULT_LIMITS).join(', ')} with a number from 1 to 1e9.`,
      );
    }
  }
  return limits;
}
