import { parseBook, type Book } from '@parlour/book';
import { fetchJson, fetchMarkup, LoadFailure } from './files.ts';

/** One build of a book, and the files of it that have arrived. */
export interface Edition {
  book: Book;
  /** An absolute URL, ending in a slash. */
  folder: string;
  /** Chapters and the poem, by `href`. */
  markup: Map<string, string>;
  /** Hears that the book has been built again since. */
  onRebuilt?(book: Book): void;
}

export const fetchBook = (folder: string): Promise<Book> =>
  fetchJson(`${folder}book.json`, parseBook);

/** A rebuilt book keeps its file names, so a file counts only while `book.json` is still the same. */
export async function inEdition<T>(edition: Edition, loading: Promise<T>): Promise<T> {
  const [latest] = await Promise.allSettled([fetchBook(edition.folder), loading]);
  if (latest.status === 'fulfilled' && latest.value.version !== edition.book.version) {
    edition.onRebuilt?.(latest.value);
    throw new LoadFailure('book-unreachable');
  }
  return loading;
}

export async function markupOf(edition: Edition, href: string): Promise<string> {
  const { folder, markup } = edition;
  const html = markup.get(href) ?? (await inEdition(edition, fetchMarkup(folder + href)));
  markup.set(href, html);
  return html;
}

/** Fetches a chapter ahead. Whatever goes wrong is dealt with when the reader turns to it. */
export function prefetchMarkup(edition: Edition, href: string): void {
  markupOf({ ...edition, onRebuilt: undefined }, href).catch(() => {});
}
