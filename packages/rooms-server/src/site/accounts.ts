import type { IncomingHttpHeaders } from 'node:http';
import { LONGEST_NAME, ok, refuse, type Result } from '@parlour/core';
import pTimeout from 'p-timeout';
import * as v from 'valibot';
import { visibleText } from '../transport/schemas.ts';

/** Sooner than a client gives up on its greeting. */
const ANSWER_WITHIN_MS = 5000;
const LONGEST_ID = 200;

export interface Account {
  id: string;
  name: string;
}

export type Authenticate = (visitor: {
  /** Of the socket's request, with its cookies. */
  headers: IncomingHttpHeaders;
  /** Whatever the client sent, unchecked. */
  auth: unknown;
}) => Account | null | undefined | Promise<Account | null | undefined>;

const accountSchema = v.object({
  id: v.pipe(
    v.union([v.string(), v.number()]),
    v.transform(String),
    v.nonEmpty(),
    v.maxLength(LONGEST_ID),
  ),
  // The visitor cannot shorten it here, so it is cut rather than refused.
  name: v.pipe(
    v.string(),
    v.transform((name) => Array.from(visibleText(name)).slice(0, LONGEST_NAME).join('')),
  ),
});

/** Asks the site who this is. Throws if the site fails, is slow, or answers with no account. */
export async function signIn(
  authenticate: Authenticate,
  visitor: Parameters<Authenticate>[0],
): Promise<Result<Account>> {
  const account = await pTimeout(Promise.resolve(authenticate(visitor)), {
    milliseconds: ANSWER_WITHIN_MS,
    message: `authenticate did not answer within ${ANSWER_WITHIN_MS} ms.`,
  });
  if (!account) {
    return refuse('not-signed-in');
  }
  const parsed = v.safeParse(accountSchema, account);
  if (!parsed.success) {
    throw new TypeError(
      `authenticate must give null or { id, name }, with an id of 1 to ${LONGEST_ID} characters.`,
    );
  }
  return ok(parsed.output);
}
