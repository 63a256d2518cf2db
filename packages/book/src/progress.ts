import { ok, refuse, type Result } from '@parlour/core';
import * as v from 'valibot';
import { decodeLeniently } from './address.ts';
import type { Book } from './book.ts';
import { booksOn, type Shelf, type ShelvedBook } from './manifest.ts';

export interface Bookmark {
  /** The tab, from 0. */
  index: number;
  /** The tab's label. Empty in the oldest bookmarks, which are a bare index. */
  title: string;
  /** Epoch milliseconds. */
  ts: number;
}

/** What `reading_progress` holds: by a page's pathname, a bookmark or whatever was found there. */
export type Progress = Record<string, unknown>;

export const parseProgress = (json: unknown): Result<Progress> =>
  typeof json === 'object' && json !== null && !Array.isArray(json)
    ? ok(json as Progress)
    : refuse('save-corrupt');

const index = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.digits(), v.transform(Number))]),
  v.integer(),
  v.minValue(0),
);
const bookmarkSchema = v.union([
  v.object({ index, title: v.fallback(v.string(), ''), ts: v.fallback(v.number(), 0) }),
  v.pipe(
    index,
    v.transform((bare) => ({ index: bare, title: '', ts: 0 })),
  ),
]);

/** The same for `/book`, `/book/` and `/book/index.html`, however they are escaped. */
export const folderOf = (pathname: string): string =>
  `${decodeLeniently(pathname)
    .normalize()
    .replace(/\/(index(\.html)?)?$/, '')}/`;

function newestFirst(progress: Progress): { folder: string; bookmark: Bookmark }[] {
  return Object.entries(progress)
    .flatMap(([pathname, value]) => {
      const parsed = v.safeParse(bookmarkSchema, value);
      return parsed.success ? { folder: folderOf(pathname), bookmark: parsed.output } : [];
    })
    .sort((a, b) => b.bookmark.ts - a.bookmark.ts);
}

function lookUp(marks: ReturnType<typeof newestFirst>, folder: string): Bookmark | null {
  // A library that has moved to another base path keeps its readers' bookmarks.
  const fromBooks = /.*(\/books\/.+)$/.exec(folder)?.[1];
  const found =
    marks.find((mark) => mark.folder === folder) ??
    marks.find((mark) => fromBooks && mark.folder.endsWith(fromBooks));
  return found?.bookmark ?? null;
}

export const bookmarkAt = (progress: Progress, pathname: string): Bookmark | null =>
  lookUp(newestFirst(progress), folderOf(pathname));

/** Replaces the book's bookmark under any spelling, and leaves every other entry as it is. */
export function withBookmark(progress: Progress, pathname: string, bookmark: Bookmark): Progress {
  const others = Object.entries(progress).filter(([key]) => folderOf(key) !== folderOf(pathname));
  return Object.fromEntries([...others, [pathname, bookmark]]);
}

/** The bookmarked tab. It follows its title if the author has since added or cut chapters. */
export function tabOf(book: Pick<Book, 'chapters'>, bookmark: Bookmark | null): number {
  if (!bookmark) {
    return 0;
  }
  const title = bookmark.title.replace(/\s+/g, ' ').trim();
  const [named] = book.chapters
    .flatMap((chapter, tab) => (chapter.title === title ? tab : []))
    .sort((a, b) => Math.abs(a - bookmark.index) - Math.abs(b - bookmark.index));
  return named ?? (bookmark.index <= book.chapters.length ? bookmark.index : 0);
}

/** This library's books that have a bookmark, newest first. `base` is the hub's pathname. */
export function booksBegun(
  progress: Progress,
  library: Shelf,
  base: string,
): { book: ShelvedBook; bookmark: Bookmark }[] {
  const marks = newestFirst(progress);
  return booksOn(library)
    .flatMap((book) => {
      const bookmark = lookUp(marks, `${folderOf(base)}books/${book.path}/`);
      return bookmark ? { book, bookmark } : [];
    })
    .sort((a, b) => b.bookmark.ts - a.bookmark.ts);
}

const USUAL_VOLUME = 0.8;

/** Reads what `songVol` holds. */
export function parseVolume(text: string | null): number {
  const volume = text?.trim() ? Number(text) : NaN;
  return volume >= 0 && volume <= 1 ? volume : USUAL_VOLUME;
}
