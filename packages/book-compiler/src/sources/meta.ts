import { FONT_NAME, UNKNOWN_AUTHOR, type Meta } from '@parlour/book';
import * as v from 'valibot';
import type { BookFiles } from './book-files.ts';
import { readColour } from '../colours.ts';
import { quote, type Warn } from '../fault.ts';
import { isNear } from '../near.ts';
import { readJson } from './json-file.ts';

const tidy = (typed: string): string => typed.replace(/[^\P{Cc}\n]/gu, ' ').trim();

const text = [v.pipe(v.string(), v.transform(tidy)), 'text in quotes'] as const;
const texts = [
  v.pipe(v.array(text[0]), v.filterItems(Boolean)),
  'a list such as ["one", "two"]',
] as const;
const address = v.pipe(v.string(), v.regex(/^(https?:\/\/|[./])/));
const formats = v.array(
  v.pipe(
    v.string(),
    v.transform((typed) =>
      typed.trim().toLowerCase().replace(/^\./, '').replace(/^md$/, 'markdown'),
    ),
    v.picklist(['docx', 'markdown', 'epub', 'html']),
  ),
);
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
  chapters: [texts[0], 'a list of files such as ["one.md", "two.md"]'],
  exclude: [texts[0], 'a list such as ["*.psd", "contents/drafts"]'],
  formats: [formats, 'a list from ["docx", "markdown", "epub"]'],
  home: [address, 'an address that begins with https://, / or .'],
} as const;

/** With the fields that say which files to read, which are not published. */
export type SourceMeta = Partial<Meta> & {
  chapters?: string[];
  exclude?: string[];
  formats?: v.InferOutput<typeof formats>;
};

const OTHER_NAMES = new Map([
  ['language', 'lang'],
  ['description', 'blurb'],
  ['font', 'typeface'],
]);

/** The field that an unknown one was probably meant to be. */
const nearField = (typed: string): string | undefined =>
  OTHER_NAMES.get(typed.toLowerCase()) ?? Object.keys(FIELDS).find((field) => isNear(typed, field));

/** `old_tales` gives `Old Tales`. */
export const titleCase = (name: string): string =>
  name
    .replaceAll('_', ' ')
    .replace(/(?<=^|[\s-])\p{Ll}/gu, (letter) => letter.toUpperCase())
    .trim();

/** What `meta.json` says. A field of the wrong kind gives a warning, and is left out. */
export async function readMeta(files: BookFiles, warn: Warn): Promise<SourceMeta> {
  const json = await readJson(files, 'meta.json', warn);
  const fields = Object.entries(json).flatMap(([field, value]) => {
    if (!Object.hasOwn(FIELDS, field)) {
      const meant = nearField(field);
      if (meant && !Object.hasOwn(json, meant)) {
        warn('meta.json', `${quote(field)} has no effect. Did you mean "${meant}"?`);
      }
      return [[field, value]];
    }
    const [schema, kind] = FIELDS[field as keyof typeof FIELDS];
    const parsed = v.safeParse(schema, value);
    if (!parsed.success && value !== null) {
      warn('meta.json', `"${field}" must be ${kind}, so it is ignored.`);
    }
    return parsed.success && parsed.output !== '' ? [[field, parsed.output]] : [];
  });
  return Object.fromEntries(fields);
}

export const withDefaults = (meta: SourceMeta, title: string): Meta => ({
  title,
  author: UNKNOWN_AUTHOR,
  tags: [],
  blurb: '',
  children_order: [],
  ...Object.fromEntries(
    Object.entries(meta).filter(([field]) => !/^(chapters|exclude|formats)$/.test(field)),
  ),
});
