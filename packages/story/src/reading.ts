import { parseWith, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';

export const READING_VERSION = 1;

/** Chapters and lines are named by their keys. */
export interface Visit {
  chapter: string;
  /** The choice that led here, if one did. */
  via?: string;
  /** The challenges that were won, and the gates that the reader was let through. */
  won?: string[];
  /** How often each challenge was failed. */
  failed?: Record<string, number>;
  /** What each fight did to the reader's energy. */
  energy?: Record<string, number>;
}

/**
 * One reader's way through a story, as it is saved. It holds only what they did. What they carry is
 * worked out from that, so nothing can be counted twice.
 */
export interface Reading {
  version: typeof READING_VERSION;
  visits: Visit[];
  /** The titles of those found, in this reading or an earlier one. */
  endings: string[];
  /** What a reading that an author jumped into began with. */
  given?: [name: string, value: number][];
}

const whole = v.pipe(v.number(), v.safeInteger());
const counts = v.optional(v.record(v.string(), whole));

const schema = v.object({
  version: v.literal(READING_VERSION),
  visits: v.pipe(
    v.array(
      v.object({
        chapter: v.string(),
        via: v.optional(v.string()),
        won: v.optional(v.array(v.string())),
        failed: counts,
        energy: counts,
      }),
    ),
    v.minLength(1),
  ),
  endings: v.array(v.string()),
  given: v.optional(v.array(v.tuple([v.string(), whole]))),
});

/** Checks the shape of what was saved. `resume` then fits it to the edition in hand. */
export function parseReading(json: unknown): Result<Reading> {
  const isNewer = v.is(v.object({ version: v.number() }), json) && json.version > READING_VERSION;
  return isNewer ? refuse('reading-newer') : parseWith(schema, json, 'reading-corrupt');
}
