import type { Book } from '@parlour/book';
import { fetchMarkup } from './files.ts';

/** A book, and the files of it that have arrived. */
export interface Edition {
  book: Book;
  /** An absolute URL, ending in a slash. */
  folder: string;
  /** Chapters and the poem, by `href`. */
  markup: Map<string, string>;
}

export async function markupOf({ folder, markup }: Edition, href: string): Promise<string> {
  const html = markup.get(href) ?? (await fetchMarkup(folder + href));
  markup.set(href, html);
  return html;
}
