import { ok, parseWith, type Result } from '@parlour/core';
import { journeySchema, type Journey } from '@parlour/magic-combat';
import { parseReading, type Reading } from '@parlour/story';
import * as v from 'valibot';

/** What combat remembers beside energy, which is the story's. */
export interface Fights {
  /** Each enemy that has paid, with the visit in which it did. */
  beaten: [id: string, visit: number][];
  unfinished: Journey['unfinished'];
}

export const NO_FIGHTS: Fights = { beaten: [], unfinished: null };

export type Saved = Reading & { fights: Fights };

const schema = v.object({
  fights: v.optional(
    v.object({ beaten: v.array(v.tuple([v.string(), v.number()])), unfinished: v.unknown() }),
    NO_FIGHTS,
  ),
});

export function parseSaved(json: unknown): Result<Saved> {
  const reading = parseReading(json);
  const rest = parseWith(schema, json, 'reading-corrupt');
  if (!reading.ok || !rest.ok) {
    return reading.ok ? (rest as Result<never>) : reading;
  }
  const { beaten, unfinished } = rest.value.fights;
  const journey = v.safeParse(journeySchema, { energy: 0, beaten: [], unfinished });
  return ok({
    ...reading.value,
    fights: { beaten, unfinished: journey.success ? journey.output.unfinished : null },
  });
}
