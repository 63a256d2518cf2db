import type { BookFiles } from './book-files.ts';
import { quote, type Warn } from '../fault.ts';

export const isRecord = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && json !== null && !Array.isArray(json);

/** `JSON.parse` often does not say where it stopped. */
async function explain(text: string): Promise<string> {
  const { parse } = (await import('jsonc-parser')).default;
  const errors: { offset: number }[] = [];
  parse(text.slice(0, 100_000), errors as never, { disallowComments: true });
  const offset = errors[0]?.offset ?? 0;
  const lines = text.slice(0, offset).split('\n');
  const rest = text.slice(offset);
  const hints: [boolean, string][] = [
    [/^[“”„‘’']/.test(rest), ' Use straight double quotes.'],
    [
      /^[\]}]/.test(rest) && text.slice(0, offset).trimEnd().endsWith(','),
      ' Remove the last comma.',
    ],
    [/^\/[/*]/.test(rest), ' JSON has no comments.'],
  ];
  const where = rest.trim() ? `at ${quote(rest.slice(0, 30))}` : 'where it ends';
  return `It is not valid JSON on line ${lines.length}, ${where}.${hints.find(([fits]) => fits)?.[1] ?? ''}`;
}

const DEEPEST = 32;

const isTooDeep = (json: unknown, depth = 0): boolean =>
  typeof json === 'object' &&
  json !== null &&
  (depth > DEEPEST || Object.values(json).some((value) => isTooDeep(value, depth + 1)));

/** The object in an optional JSON file. A bad file gives a warning and an empty object. */
export async function readJson(
  files: BookFiles,
  name: string,
  warn: Warn,
): Promise<Record<string, unknown>> {
  const file = files.named(name);
  const misnamed = files.named(`${name}.txt`) ?? files.named(`${name}.rtf`);
  if (!file && misnamed) {
    warn(misnamed.name, `It is ignored. Save it as plain text under the name ${name}.`);
  }
  const text = file && (await files.optionalText(file, warn));
  if (!file || typeof text !== 'string') {
    return {};
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const why = text.trim()
      ? await explain(text).catch(() => 'It is not valid JSON.')
      : 'It is empty.';
    warn(file.name, `${why} The file is ignored.`);
    return {};
  }
  if (isRecord(json) && !isTooDeep(json)) {
    return json;
  }
  warn(file.name, `It must hold one object in { }, at most ${DEEPEST} deep. The file is ignored.`);
  return {};
}
