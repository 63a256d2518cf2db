import { parseWith, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';
import { isNewer } from './book.ts';
import { lookSchema, type Look } from './look.ts';
import { findWords, wordsIn } from './words.ts';

/** A `meta.json`, with its defaults filled in. */
export interface Meta {
  title: string;
  /** `Unknown` is not shown. */
  author: string;
  tags: string[];
  blurb: string;
  children_order: string[];
  lang?: string;
  /** On the root: where the hub's home link leads. */
  home?: string;
  /** A CSS colour. The root's applies to every book that has none, as do the next two. */
  accent?: string;
  typeface?: string;
  epub?: boolean;
}

interface Tile {
  name: string;
  /** Slash-separated from `books/`, and not URL-encoded. */
  path: string;
  cover: 'cover.jpg' | null;
  meta: Meta;
}

export interface ShelvedBook extends Tile {
  type: 'book';
}

/** The manifest is the root shelf. */
export interface Shelf extends Tile {
  type: 'dir';
  children: (Shelf | ShelvedBook)[];
  /** On the root. */
  look?: Look;
}

const tile = {
  name: v.string(),
  path: v.string(),
  cover: v.nullish(v.literal('cover.jpg'), null),
  meta: v.looseObject({
    title: v.string(),
    author: v.string(),
    tags: v.array(v.string()),
    blurb: v.string(),
    children_order: v.array(v.string()),
    lang: v.optional(v.string()),
    home: v.optional(v.string()),
  }),
};

const shelfSchema: v.GenericSchema<unknown, Shelf> = v.object({
  type: v.literal('dir'),
  ...tile,
  look: v.optional(lookSchema),
  children: v.array(
    v.union([v.object({ type: v.literal('book'), ...tile }), v.lazy(() => shelfSchema)]),
  ),
});

export const parseManifest = (json: unknown): Result<Shelf> =>
  isNewer(json) ? refuse('book-newer') : parseWith(shelfSchema, json, 'book-corrupt');

export const UNKNOWN_AUTHOR = 'Unknown';

/** The name to show, or an empty string. */
export const authorOf = ({ author }: Meta): string => (author === UNKNOWN_AUTHOR ? '' : author);

/** Every book on a shelf and on the shelves within it, in order. */
export const booksOn = (shelf: Shelf): ShelvedBook[] =>
  shelf.children.flatMap((child) => (child.type === 'book' ? child : booksOn(child)));

/** The shelves from the root down to `path`, or down to the last one on the way that exists. */
export function trailTo(shelf: Shelf, path: string): Shelf[] {
  const next = shelf.children.find(
    (child): child is Shelf =>
      child.type === 'dir' && `${path.normalize()}/`.startsWith(`${child.path}/`),
  );
  return next ? [shelf, ...trailTo(next, path)] : [shelf];
}

/** The book that comes after this one on its own shelf. */
export function bookAfter(library: Shelf, path: string): ShelvedBook | undefined {
  const books =
    trailTo(library, path)
      .at(-1)
      ?.children.filter((child) => child.type === 'book') ?? [];
  const place = books.findIndex((book) => book.path === path);
  return place < 0 ? undefined : books[place + 1];
}

const fold = (tag: string): string => tag.toLowerCase();

/** A book carries the tags of the shelves between it and `shelf` too. */
function tagged(shelf: Shelf, above: string[] = []): { book: ShelvedBook; tags: string[] }[] {
  return shelf.children.flatMap((child) => {
    const tags = [...above, ...child.meta.tags];
    return child.type === 'book' ? { book: child, tags } : tagged(child, tags);
  });
}

/** The tags under a shelf in alphabetical order, each in its first spelling. */
export function tagsOn(shelf: Shelf): string[] {
  const all = tagged(shelf).flatMap(({ tags }) => tags);
  const spellings = new Map(all.reverse().map((tag) => [fold(tag), tag]));
  return [...spellings.values()].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
}

/** The books under a shelf that carry every one of the tags. */
export const booksTagged = (shelf: Shelf, wanted: string[]): ShelvedBook[] =>
  tagged(shelf)
    .filter(({ tags }) => wanted.every((tag) => tags.map(fold).includes(fold(tag))))
    .map(({ book }) => book);

const everyTile = (shelf: Shelf): Shelf['children'] =>
  shelf.children.flatMap((child) => [child, ...(child.type === 'dir' ? everyTile(child) : [])]);

/** The shelves and books under a shelf whose title, author, blurb and tags have every word of a query. */
export function tilesDescribedBy(shelf: Shelf, query: string): Shelf['children'] {
  const words = wordsIn(query);
  return everyTile(shelf).filter(({ meta }) => {
    const text = [meta.title, authorOf(meta), meta.blurb, ...meta.tags].join(' ');
    return words.length > 0 && words.every((word) => findWords(text, word).length > 0);
  });
}
