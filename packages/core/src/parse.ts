import * as v from 'valibot';
import { ok, refuse, type Result } from './result.ts';

/**
 * Reads a game's config with a valibot object schema. A bad field is refused as `bad-<field>`,
 * and a field that the schema lacks as `unknown-setting`, so that a typing slip is never ignored.
 */
export function parseSettings<Entries extends v.ObjectEntries>(
  schema: v.ObjectSchema<Entries, undefined>,
  input: unknown = {},
): Result<v.InferOutput<typeof schema>> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    return refuse('bad-config');
  }
  if (Object.keys(input).some((field) => !Object.hasOwn(schema.entries, field))) {
    return refuse('unknown-setting');
  }
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (!parsed.success) {
    const field = String(parsed.issues[0].path?.[0].key);
    return refuse(`bad-${field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
  }
  return ok(parsed.output);
}

/** Reads anything with a valibot schema, refusing with one reason. */
export function parseWith<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  reason: string,
): Result<T> {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : refuse(reason);
}

/** A schema for a whole number from `min` to `max`. */
export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.custom<number>(
    (input) => typeof input === 'number' && Number.isInteger(input) && input >= min && input <= max,
  );
}
