import { createHash } from 'node:crypto';

/** A name for some content. */
export const digest = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 20);

export const digestOf = (...values: unknown[]): string => digest(JSON.stringify(values));
