import type { Book } from '@parlour/book';

/** What the compiler tells each page. */
export interface Page {
  /** The way to the hub. */
  root: string;
  book?: Book;
  /** The path of the book's shelf. */
  shelf?: string;
  /** On a chapter's own page, which has no `book`: its index, and the edition that it is from. */
  chapter?: number;
  version?: string;
  /** On the hub: the manifest. */
  library?: unknown;
  isLost?: boolean;
}
