import { deal } from '@parlour/core';
import { narrow, within, type Material, type Range } from './material.ts';
import { lettersOf, mark, wordsOf, type Mark, type Word } from './spelling.ts';

const GAPS: Range = { min: 1, max: 10, usual: 3 };
const FEWEST_WORDS = 15;
const FEWEST_LETTERS = 3;
/** In characters. Paragraphs up to this long fit a phone, and are dealt first. */
const SHORT = 320;

export interface Gap {
  /** The text since the last gap. */
  before: string;
  /** Punctuation that touches the word, and should stay on its line. */
  opening: string;
  answer: string;
  closing: string;
  letters: number;
  typed: string;
  mark: Mark;
}

export interface Passage {
  language: string;
  gaps: Gap[];
  /** The text after the last gap. */
  after: string;
  /** The paragraphs dealt so far, by place in the book. The last is this one. */
  asked: number[];
}

/** A word that may be taken out, and its place among all the paragraph's words. */
type Candidate = Word & { place: number };

function candidatesOf(paragraph: string): Candidate[] {
  const words = wordsOf(paragraph);
  if (words.length < FEWEST_WORDS) {
    return [];
  }
  const isLetter = (letter: string): boolean => /\p{L}/u.test(letter);
  return words
    .map((word, place) => ({ ...word, place }))
    .filter(({ text }) => lettersOf(text).filter(isLetter).length >= FEWEST_LETTERS);
}

/** The most gaps that fit with no two side by side. */
function roomIn(candidates: Candidate[]): number {
  let room = 0;
  let last = -Infinity;
  for (const { place } of candidates) {
    if (place > last + 1) {
      room += 1;
      last = place;
    }
  }
  return room;
}

/** How many gaps this book's paragraphs allow, or `null` if none is long enough. */
export function gapsRange({ paragraphs }: Material): Range | null {
  let most = 0;
  for (const paragraph of paragraphs) {
    most = Math.max(most, roomIn(candidatesOf(paragraph)));
    if (most >= GAPS.max) {
      break;
    }
  }
  return narrow(GAPS, most);
}

/** Takes words at random, passing over any that would leave no room for the rest. */
function choose(candidates: Candidate[], count: number, random: () => number): Candidate[] {
  const chosen: Candidate[] = [];
  let free = candidates;
  for (const word of deal(candidates, random)) {
    if (chosen.length < count && free.includes(word)) {
      const rest = free.filter(({ place }) => Math.abs(place - word.place) > 1);
      if (chosen.length + 1 + roomIn(rest) >= count) {
        chosen.push(word);
        free = rest;
      }
    }
  }
  return chosen.sort((a, b) => a.place - b.place);
}

function cut(paragraph: string, words: Word[]): Pick<Passage, 'gaps' | 'after'> {
  let end = 0;
  const gaps = words.map(({ text, start }): Gap => {
    const answerEnd = start + text.length;
    const [opening = ''] = /\p{P}{1,3}$/u.exec(paragraph.slice(end, start)) ?? [];
    const [closing = ''] = /^\p{P}{1,3}/u.exec(paragraph.slice(answerEnd)) ?? [];
    const before = paragraph.slice(end, start - opening.length);
    end = answerEnd + closing.length;
    const letters = lettersOf(text).length;
    return { before, opening, answer: text, closing, letters, typed: '', mark: 'empty' };
  });
  return { gaps, after: paragraph.slice(end) };
}

/**
 * A random paragraph with `count` gaps, or with as many as the book allows. `null` if it allows
 * none. Give the last passage to avoid repeats, and `keep` to stay with it if the gaps fit.
 */
export function dealPassage(
  material: Material,
  random: () => number,
  { count, last, keep }: { count?: number; last?: Passage; keep?: boolean } = {},
): Passage | null {
  const { paragraphs, language } = material;
  const range = gapsRange(material);
  if (!range) {
    return null;
  }
  const wanted = within(range, count);
  const asked = last?.asked ?? [];
  const isShort = (place: number): boolean => (paragraphs[place]?.length ?? 0) <= SHORT;
  const unasked = deal([...paragraphs.keys()], random).filter((place) => !asked.includes(place));
  const queue = [
    ...(keep ? asked.slice(-1) : []),
    ...unasked.filter(isShort),
    ...unasked.filter((place) => !isShort(place)),
    ...asked,
  ];
  for (const place of queue) {
    const paragraph = paragraphs[place] ?? '';
    const candidates = candidatesOf(paragraph);
    if (roomIn(candidates) >= wanted) {
      return {
        language,
        ...cut(paragraph, choose(candidates, wanted, random)),
        asked: [...asked.filter((other) => other !== place), place],
      };
    }
  }
  return null;
}

export function fillGap(passage: Passage, place: number, typed: string): Passage {
  const gaps = passage.gaps.map((gap, other) =>
    other === place ? { ...gap, typed, mark: mark(typed, [gap.answer], passage.language) } : gap,
  );
  return { ...passage, gaps };
}
