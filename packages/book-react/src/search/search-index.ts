import type { BookText, Found } from '@parlour/book/search';
import { fetchJson } from '../loading/files.ts';
import type { Told } from '../story/told.ts';

export type Find = ((query: string, most: number) => Found) & Pick<BookText, 'isStory'>;

/** Fetches a book's text, and the code that searches it. Of a story, only what `storyOf` has reached is searched. */
export async function indexOf(folder: string, storyOf: () => Promise<Told | null>): Promise<Find> {
  const { indexBook, parseBookText } = await import('@parlour/book/search');
  const text = await fetchJson(`${folder}search.json`, parseBookText);
  const told = text.isStory ? await storyOf() : null;
  return Object.assign(indexBook(told?.reachedOf(text) ?? text), { isStory: text.isStory });
}
