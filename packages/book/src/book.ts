import { parseWith, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';
import { lookSchema, type Look } from './look.ts';

/** The version of `book.json`, `search.json` and `manifest.json`. */
export const FORMAT = 1;

/** Every `href` is a URL relative to the book's folder. */
export interface Chapter {
  title: string;
  /** An HTML fragment with the chapter's body and notes. */
  href: string;
  /** A whole page with the chapter, which reads without a script. */
  page?: string;
  /** 1 within a part, which is the last chapter before it that has no depth. */
  depth?: 1;
  /** Of the title, where it differs from the book's. */
  lang?: string;
  dir?: 'ltr' | 'rtl';
}

export interface Picture {
  chapter: number;
  /** In a story, the chapter's block that holds it. */
  at?: number;
  alt: string;
  /** Of the largest size, as cropped and turned. */
  width: number;
  height: number;
  /** Smallest first. */
  sizes: { href: string; width: number }[];
  /** `stats` is the entry in `enemy_metadata.json`. */
  enemy?: { id: string; stats: unknown };
}

/** What `book.json` holds. */
export interface Book {
  format: typeof FORMAT;
  /** Changes whenever any of the book's files does. */
  version: string;
  title: string;
  /** Empty when unknown. */
  author: string;
  lang: string;
  chapters: Chapter[];
  /** In reading order, with repeats. */
  pictures: Picture[];
  poem: string | null;
  song: string | null;
  /** The author's own games. */
  contents: { name: string; href: string }[];
  /** Slash-separated from the library's `books/`, and not URL-encoded. */
  path?: string;
  dir?: 'ltr' | 'rtl';
  cover?: string;
  /** The first chapter opens with the book's title, which a title page has just said. */
  repeatsTitle?: boolean;
  look?: Look;
  epub?: string;
  /** The whole book on one page. */
  print?: string;
  /** In a book with story lines: what `parseStory` of `@parlour/story` reads. */
  story?: unknown;
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
/** A book names only its own files, so that it cannot send a reader's browser elsewhere. */
const href = v.pipe(v.string(), v.regex(/^[\w%][^:\\]*$/));

const dir = v.optional(v.picklist(['ltr', 'rtl']));
const chapterSchema = v.object({
  title: v.string(),
  href,
  page: v.optional(href),
  depth: v.optional(v.literal(1)),
  lang: v.optional(v.string()),
  dir,
});

const schema = v.pipe(
  v.object({
    format: v.literal(FORMAT),
    version: v.string(),
    title: v.string(),
    author: v.string(),
    lang: v.string(),
    chapters: v.pipe(v.array(chapterSchema), v.minLength(1)),
    pictures: v.array(
      v.object({
        chapter: index,
        at: v.optional(index),
        alt: v.string(),
        width: index,
        height: index,
        sizes: v.pipe(v.array(v.object({ href, width: index })), v.minLength(1)),
        enemy: v.optional(v.object({ id: v.string(), stats: v.unknown() })),
      }),
    ),
    poem: v.nullable(href),
    song: v.nullable(href),
    contents: v.array(v.object({ name: v.string(), href })),
    path: v.optional(v.string()),
    dir,
    cover: v.optional(href),
    repeatsTitle: v.optional(v.boolean()),
    look: v.optional(lookSchema),
    epub: v.optional(href),
    print: v.optional(href),
    story: v.optional(v.unknown()),
  }),
  v.check(({ pictures, chapters }) => pictures.every(({ chapter }) => chapter < chapters.length)),
);

export const isNewer = (json: unknown): boolean =>
  v.is(v.object({ format: v.number() }), json) && json.format > FORMAT;

export const parseBook = (json: unknown): Result<Book> =>
  isNewer(json) ? refuse('book-newer') : parseWith(schema, json, 'book-corrupt');

/** The tabs are the chapters and then Contents, whose index is the number of chapters. */
export const tabCount = (book: Pick<Book, 'chapters'>): number => book.chapters.length + 1;

/** How far through the book a tab is, from 0 to 100. */
export const percentRead = (book: Pick<Book, 'chapters'>, tab: number): number =>
  ((tab + 1) / tabCount(book)) * 100;

/** A slash-separated path as a relative URL. */
export const encodePath = (path: string): string =>
  path.split('/').map(encodeURIComponent).join('/');
