import { ok, refuse, type Result } from '@parlour/core';
import { LONGEST_AUTH } from './messages.ts';

/**
 * JSON for the server's `authenticate`, or a function that gives it or a promise of it. A function
 * is called at each connection, so a token can be renewed.
 */
export type Auth = string | number | boolean | object | null | (() => unknown);

export async function readAuth(auth: Auth | undefined): Promise<Result<unknown>> {
  try {
    const value: unknown = typeof auth === 'function' ? await auth() : auth;
    // The server would drop a huge greeting unread, and could not say why.
    return JSON.stringify(value ?? null).length > LONGEST_AUTH ? refuse('bad-auth') : ok(value);
  } catch {
    return refuse('auth-failed');
  }
}
