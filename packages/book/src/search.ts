import { parseWith, refuse, type Result } from '@parlour/core';
import MiniSearch from 'minisearch';
import * as v from 'valibot';
import type { Address } from './address.ts';
import { FORMAT, isNewer } from './book.ts';
import { beginsWith, findWords, spellingsOf, wordsIn } from './words.ts';

/** What `search.json` holds: the plain text of each block of each chapter. */
export interface BookText {
  format: typeof FORMAT;
  chapters: { title: string; blocks: string[] }[];
  /** Only what its reader has reached may be searched. */
  isStory?: boolean;
}

export interface Hit {
  address: Address;
  chapterTitle: string;
  /** The words around the match. Every second part, from the second, is a matching word. */
  excerpt: string[];
}

export interface Found {
  total: number;
  /** Passages with the exact phrase first, and then in reading order. */
  hits: Hit[];
}

const schema = v.object({
  format: v.literal(FORMAT),
  chapters: v.array(v.object({ title: v.string(), blocks: v.array(v.string()) })),
  isStory: v.optional(v.boolean()),
});

export const parseBookText = (json: unknown): Result<BookText> =>
  isNewer(json) ? refuse('book-newer') : parseWith(schema, json, 'book-corrupt');

const LONGEST_QUERY = 12;
const BEFORE = 50;
const AFTER = 110;

function excerptOf(text: string, query: string): string[] {
  const marks = findWords(text, query);
  // The longest match is more telling than a "the" or an "a".
  const [[first, firstEnd] = [0, 0]] = [...marks].sort((a, b) => b[1] - b[0] - (a[1] - a[0]));
  const gap = text.indexOf(' ', first - BEFORE);
  const start = first <= BEFORE ? 0 : gap >= 0 && gap < first ? gap + 1 : first - BEFORE;
  const lastGap = text.lastIndexOf(' ', firstEnd + AFTER);
  const isShort = text.length <= firstEnd + AFTER;
  const end = isShort ? text.length : lastGap >= firstEnd ? lastGap : firstEnd + AFTER;
  const cuts = [start, ...marks.filter(([from, to]) => from >= start && to <= end).flat(), end];
  const parts = cuts.slice(1).map((cut, part) => text.slice(cuts[part], cut));
  parts[0] = `${start > 0 ? '… ' : ''}${parts[0]}`;
  parts[parts.length - 1] += isShort ? '' : ' …';
  return parts;
}

function hasPhrase(text: string, phrase: string[][]): boolean {
  const words = wordsIn(text);
  return words.some((_, start) =>
    phrase.every((spellings, place) => beginsWith(words[start + place] ?? '', spellings)),
  );
}

/** Indexes a book. A search then finds the passages in which each word of the query begins a word. */
export function indexBook({ chapters }: BookText): (query: string, most: number) => Found {
  const passages = chapters.flatMap(({ title, blocks }, chapter) => [
    { text: title, chapterTitle: title, chapter, at: undefined },
    ...blocks.map((text, at) => ({ text, chapterTitle: title, chapter, at })),
  ]);
  const index = new MiniSearch({ fields: ['text'], tokenize: wordsIn, processTerm: spellingsOf });
  index.addAll(passages.map(({ text }, id) => ({ id, text })));

  return (typed, most) => {
    const words = wordsIn(typed).slice(0, LONGEST_QUERY);
    const find = words.join(' ');
    const phrase = words.map(spellingsOf);
    const queries = phrase.map((spellings) => ({ combineWith: 'OR' as const, queries: spellings }));
    const found = index
      .search({ combineWith: 'AND', queries }, { prefix: true })
      .map(({ id }): number => id)
      .sort((a, b) => a - b)
      .flatMap((id) => passages[id] ?? [])
      .map((passage) => ({
        ...passage,
        isExact: words.length === 1 || hasPhrase(passage.text, phrase),
      }))
      .sort((a, b) => Number(b.isExact) - Number(a.isExact));
    const hits = found.slice(0, most).map(({ text, chapterTitle, chapter, at }) => ({
      address: at === undefined ? { chapter } : { chapter, at, find },
      chapterTitle,
      excerpt: excerptOf(text, find),
    }));
    return { total: found.length, hits };
  };
}
