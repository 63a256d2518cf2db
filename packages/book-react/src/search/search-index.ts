import type { Found } from '@parlour/book/search';
import { fetchJson } from '../loading/files.ts';

export type Find = (query: string, most: number) => Found;

/** Fetches a book's text, and the code that searches it. */
export async function indexOf(folder: string): Promise<Find> {
  const { indexBook, parseBookText } = await import('@parlour/book/search');
  return indexBook(await fetchJson(`${folder}search.json`, parseBookText));
}
