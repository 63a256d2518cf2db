import type { Book } from '@parlour/book';
import { useText } from '../text.ts';

/** The label of each tab: the chapters, then Contents. */
export function useTabTitles(book: Book): string[] {
  const t = useText();
  return [...book.chapters.map(({ title }) => title), t('contents')];
}
