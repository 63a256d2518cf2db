/** `reason` is a stable code that a screen translates. An exception means a bug. */
export type Result<T> = { ok: true; value: T } | { ok: false; reason: string };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (reason: string): Result<never> => ({ ok: false, reason });
