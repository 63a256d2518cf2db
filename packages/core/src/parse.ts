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

/** The key at fault in a config that a game refuses, or `null` if no one key is. */
export function refusedSetting(
  game: { parseConfig(input: unknown): Result<unknown> },
  config: unknown,
): string | null {
  const refusal = game.parseConfig(config);
  if (refusal.ok || typeof config !== 'object' || config === null || Array.isArray(config)) {
    return null;
  }
  const settings = Object.entries(config);
  const isRefusedAlike = (some: typeof settings): boolean => {
    const parsed = game.parseConfig(Object.fromEntries(some));
    return !parsed.ok && parsed.reason === refusal.reason;
  };
  // A setting is wrong in itself, or else only together with those before it.
  const fault =
    (!isRefusedAlike([]) && settings.find((one) => isRefusedAlike([one]))) ||
    [...settings].reverse().find((one) => !isRefusedAlike(settings.filter((each) => each !== one)));
  return fault?.[0] ?? null;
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
