import type { Book } from '@parlour/book';

/** What the compiler tells each page. */
export interface Page {
  /** The way to the hub. */
  root: string;
  book?: Book;
  /** The path of the book's shelf. */
  shelf?: string;
  isLost?: boolean;
}
