import type { Book } from './book.ts';

/** How much of a book is open to its reader. Only a story holds anything back. */
export interface Reach {
  /** In the order of reading, with the Contents tab last. */
  tabs: number[];
  /** Where Next leads from the last of those chapters, which may be beyond them. `null` is nowhere. */
  next: number | null;
  /** Their numbers, in the order of reading. */
  pictures: number[];
}

export const wholeOf = ({ chapters, pictures }: Pick<Book, 'chapters' | 'pictures'>): Reach => ({
  tabs: [...chapters.keys(), chapters.length],
  next: chapters.length,
  pictures: [...pictures.keys()],
});

/** The tab that Next or Previous leads to. */
export function tabBeside({ tabs, next }: Reach, tab: number, by: 1 | -1): number | undefined {
  return by > 0 && tab === tabs.at(-2) ? (next ?? undefined) : tabs[tabs.indexOf(tab) + by];
}
