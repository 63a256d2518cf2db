import type { Address } from '@parlour/book';
import type { Edition } from '../loading/edition.ts';

/** What `onProgress` is told. */
export interface ReadingProgress {
  /** The book's folder, as an absolute URL. */
  url: string;
  /** From 0. The Contents tab comes after the last, so there it equals `chapters`. */
  chapter: number;
  chapters: number;
  /** The chapter's. */
  title: string;
  /** The block at the top of the view, from 0. A fraction says how far into it. */
  at: number;
  /** As the progress bar shows it, from 0 to 100. */
  percent: number;
}

export const progressAt = (
  { book, folder }: Edition,
  { chapter, at = 0 }: Address,
  title: string,
  percent: number,
): ReadingProgress => ({
  url: folder,
  chapter,
  chapters: book.chapters.length,
  title,
  at,
  percent,
});
