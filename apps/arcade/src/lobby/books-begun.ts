import { booksBegun, encodePath, parseManifest, parseProgress } from '@parlour/book';
import { base } from '../base.ts';

const LIBRARY = `${base}/library/`;
const MOST = 3;

export interface BookBegun {
  title: string;
  chapter: string;
  href: string;
  cover: string | null;
}

/** The books that the library beside this arcade has bookmarks in, the latest first. */
export async function loadBooksBegun(stored: string): Promise<BookBegun[]> {
  const progress = parseProgress(JSON.parse(stored));
  const library = parseManifest(await (await fetch(`${LIBRARY}books/manifest.json`)).json());
  const begun = progress.ok && library.ok ? booksBegun(progress.value, library.value, LIBRARY) : [];
  return begun.slice(0, MOST).map(({ book, bookmark }) => {
    const folder = `${LIBRARY}books/${encodePath(book.path)}/`;
    const cover = book.cover && folder + book.cover;
    return { title: book.meta.title, chapter: bookmark.title, href: `${folder}index.html`, cover };
  });
}
