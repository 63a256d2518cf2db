const DAY_MS = 86_400_000;

/** The day of a time in milliseconds, as `YYYY-MM-DD`. It is in UTC, so everyone has the same challenge. */
export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The days in a row up to today. Today need not be among them yet. */
export function streakOf(days: string[], now: number): number {
  const done = new Set(days);
  const last = done.has(dayOf(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (done.has(dayOf(last - streak * DAY_MS))) {
    streak += 1;
  }
  return streak;
}
