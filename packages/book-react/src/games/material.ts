import type { Material } from '@parlour/book-games';
import { parseWith } from '@parlour/core';
import * as v from 'valibot';
import { inEdition, type Edition } from '../loading/edition.ts';
import { fetchJson } from '../loading/files.ts';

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

/** The words and pictures that a book's games are made from. */
export const materialOf = (edition: Edition): Promise<Material> =>
  inEdition(edition, gather(edition));
