import { FONT_NAME, UNKNOWN_AUTHOR, type Meta } from '@parlour/book';
import * as v from 'valibot';
import type { BookFiles } from './book-files.ts';
import { readColour } from '../colours.ts';
import type { Warn } from '../fault.ts';
import { readJson } from './json-file.ts';

const tidy = (typed: string): string => typed.replace(/[^\P{Cc}\n]/gu, ' ').trim();

const text = [v.pipe(v.string(), v.transform(tidy)), 'text in quotes'] as const;
const texts = [
  v.pipe(v.array(text[0]), v.filterItems(Boolean)),
  'a list such as ["one", "two"]',
] as const;
const address = v.pipe(v.string(), v.regex(/^(https?:\/\/|[./])/));
const FIELDS = {
  title: text,
  author: text,
  blurb: text,
  lang: text,
  tags: texts,
  children_order: texts,
  accent: [
    v.pipe(
      text[0],
      v.check((colour) => readColour(colour) !== null),
    ),
    'a colour such as "#1d6b4f" or "teal"',
  ],
  typeface: [
    v.pipe(text[0], v.regex(FONT_NAME)),
    '"serif", "sans", "clear" or the name of one font',
  ],
  epub: [v.boolean(), 'true or false, without quotes'],
  home: [address, 'an address that begins with https://, / or .'],
} as const;

/** `old_tales` gives `Old Tales`. */
export const titleCase = (name: string): string =>
  name
    .replaceAll('_', ' ')
    .replace(/(?<=^|[\s-])\p{Ll}/gu, (letter) => letter.toUpperCase())
    .trim();

/** What `meta.json` says. A field of the wrong kind gives a warning, and is left out. */
export async function readMeta(files: BookFiles, warn: Warn): Promise<Partial<Meta>> {
  const fields = Object.entries(await readJson(files, 'meta.json', warn)).flatMap(
    ([field, value]) => {
      if (!Object.hasOwn(FIELDS, field)) {
        return [[field, value]];
      }
      const [schema, kind] = FIELDS[field as keyof typeof FIELDS];
      const parsed = v.safeParse(schema, value);
      if (!parsed.success && value !== null) {
        warn('meta.json', `"${field}" must be ${kind}, so it is ignored.`);
      }
      return parsed.success && parsed.output !== '' ? [[field, parsed.output]] : [];
    },
  );
  return Object.fromEntries(fields);
}

export const withDefaults = (meta: Partial<Meta>, title: string): Meta => ({
  title,
  author: UNKNOWN_AUTHOR,
  tags: [],
  blurb: '',
  children_order: [],
  ...meta,
});
