import type { Material } from '@parlour/book-games';
import { parseWith } from '@parlour/core';
import * as v from 'valibot';
import { inEdition, type Edition } from '../loading/edition.ts';
import { fetchJson } from '../loading/files.ts';
import type { Told } from '../story/told.ts';

async function gather({ book, folder }: Edition): Promise<Material> {
  const extract = <T>(name: string, schema: v.GenericSchema<unknown, T>): Promise<T> =>
    fetchJson(`${folder}interactive_book_${name}.json`, (json) =>
      parseWith(schema, json, 'book-corrupt'),
    );
  const [words, paragraphs] = await Promise.all([
    extract('word_count', v.record(v.string(), v.number())),
    extract('parapragh_texts', v.array(v.string())),
  ]);
  const titles = book.chapters.map(({ title }) => title);
  const pictures = book.pictures.map(({ sizes, alt, width, height }) => ({
    src: folder + (sizes[1] ?? sizes[0])?.href,
    ...{ alt, width, height },
  }));
  return { language: book.lang, words, paragraphs, titles, pictures };
}

/** As much of the material as a story's reader has seen. */
async function reachedOf(whole: Material, folder: string, told: Told): Promise<Material> {
  const { parseBookText } = await import('@parlour/book/search');
  const { chapters } = told.reachedOf(await fetchJson(`${folder}search.json`, parseBookText));
  const blocks = new Set(chapters.flatMap((chapter) => chapter.blocks));
  const titles = chapters.map(({ title }) => title).filter(Boolean);
  const counts = new Map<string, number>();
  const text = [...titles, ...blocks].join(' ').toLocaleLowerCase(whole.language);
  for (const word of text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return {
    ...whole,
    titles,
    words: Object.fromEntries(
      [...counts].filter(([word]) => Object.hasOwn(whole.words, word)).sort((a, b) => b[1] - a[1]),
    ),
    paragraphs: whole.paragraphs.filter((paragraph) => blocks.has(paragraph)),
    pictures: told.reach.pictures.flatMap((picture) => whole.pictures[picture] ?? []),
  };
}

/** The words and pictures that a book's games are made from. */
export function materialOf(edition: Edition, told: Told | null): Promise<Material> {
  const loading = gather(edition).then((whole) =>
    told ? reachedOf(whole, edition.folder, told) : whole,
  );
  return inEdition(edition, loading);
}
