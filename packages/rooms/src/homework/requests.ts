import { refuse, type Result } from '@parlour/core';
import { ask, type ServerAccess } from '../ask.ts';
import type { ClassResults } from '../class/types.ts';
import { byteLength } from '../platform.ts';
import { HOMEWORK_LIMITS, type Homework, type HomeworkPlace, type HomeworkTerms } from './types.ts';

export interface SetHomework {
  homework: Homework;
  /** Opens the results. The server keeps only its hash, so it cannot be given again. */
  secret: string;
  /** Where other devices can reach the server, if it knows. */
  address: string | null;
}

export interface HomeworkReport extends Omit<SetHomework, 'secret'> {
  results: ClassResults;
}

/** The ids of the games that can be set. */
export const homeworkGames = (server: ServerAccess): Promise<Result<string[]>> =>
  ask(server, { type: 'homework-games' });

export const setHomework = (
  server: ServerAccess,
  terms: HomeworkTerms,
): Promise<Result<SetHomework>> => ask(server, { ...terms, type: 'set-homework' });

export const openHomework = (server: ServerAccess, id: string): Promise<Result<Homework>> =>
  ask(server, { type: 'homework', id });

/** `token` is 32 to 100 random characters. Asking again with it gives the same place. */
export const beginHomework = (
  server: ServerAccess,
  child: { id: string; token: string; name: string },
): Promise<Result<HomeworkPlace>> => ask(server, { ...child, type: 'begin-homework' });

/** Rounds count from 0. A repeat is refused as `already-handed-in`. */
export async function handIn(
  server: ServerAccess,
  work: { id: string; token: string; round: number; record: unknown },
): Promise<Result<null>> {
  // The server would drop a huge message unread, and could not say why.
  return byteLength(JSON.stringify(work.record ?? null)) > HOMEWORK_LIMITS.record
    ? refuse('record-too-long')
    : ask(server, { ...work, type: 'hand-in' });
}

export const homeworkResults = (
  server: ServerAccess,
  secret: string,
): Promise<Result<HomeworkReport>> => ask(server, { type: 'homework-results', secret });

export const deleteHomework = (server: ServerAccess, secret: string): Promise<Result<null>> =>
  ask(server, { type: 'delete-homework', secret });
