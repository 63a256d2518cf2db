import { parseSettings, refuse, wholeNumber, type Result } from '@parlour/core';
import * as v from 'valibot';
import { COMMON_VICTORIES, PROPER_VICTORIES, type RithmomachiaConfig } from './config.ts';
import { canMove } from './movement.ts';
import { placePieces } from './pieces.ts';

const pieces = v.pipe(v.string(), v.maxLength(500));
const placement = v.nullable(v.object({ white: pieces, black: pieces }));

/** Whether a text is a day of the calendar, such as `2027-03-14`. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));

const configSchema = v.object({
  rules: v.optional(v.picklist(['modern', 'classical']), 'modern'),
  white: v.optional(v.picklist([0, 1]), 0),
  points: v.optional(wholeNumber(0, 999), 30),
  common: v.optional(v.nullable(v.picklist(COMMON_VICTORIES)), 'body'),
  proper: v.optional(v.nullable(v.picklist(PROPER_VICTORIES)), 'small'),
  bodies: v.optional(wholeNumber(1, 24), 4),
  goods: v.optional(wholeNumber(1, 2000), 100),
  digits: v.optional(wholeNumber(1, 50), 8),
  honour: v.optional(wholeNumber(1, 24), 4),
  repetitionDraw: v.optional(v.boolean(), true),
  quietDraw: v.optional(v.boolean(), true),
  position: v.optional(placement, null),
  laterPosition: v.optional(placement),
  puzzle: v.optional(v.pipe(v.string(), v.check(isDay))),
});

export function parseConfig(input: unknown): Result<RithmomachiaConfig> {
  const parsed = parseSettings(configSchema, input);
  if (!parsed.ok) {
    return parsed;
  }
  const { rules, common, proper, position } = parsed.value;
  if (rules === 'classical' && !common && !proper) {
    return refuse('no-victory');
  }
  const board = placePieces(rules, position);
  return board && canMove(rules, board, 'white') ? parsed : refuse('bad-position');
}
