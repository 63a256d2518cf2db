export interface Picture {
  src: string;
  /** Often empty. */
  alt: string;
  width: number;
  height: number;
}

/** What a book gives its games. */
export interface Material {
  /** The book's language tag, which decides how case is folded and words are told apart. */
  language: string;
  /** How often each of its most frequent words occurs. */
  words: Record<string, number>;
  paragraphs: string[];
  /** The chapters' titles, if `words` counts them. */
  titles?: string[];
  /** Each picture once, in story order. */
  pictures: Picture[];
}

/** How many gaps, pairs or pictures a player may ask for. */
export interface Range {
  min: number;
  max: number;
  usual: number;
}

export const within = ({ min, max, usual }: Range, wanted = usual): number =>
  Number.isNaN(wanted) ? usual : Math.max(min, Math.min(max, Math.round(wanted)));

/** The part of a range that a book can supply, or `null` if it has too little for any game. */
export function narrow({ min, max, usual }: Range, supply: number): Range | null {
  return supply < min ? null : { min, max: Math.min(max, supply), usual: Math.min(usual, supply) };
}

/** The first of any with the same address, since twins could be neither matched nor ordered. */
export function distinctPictures({ pictures }: Material): Picture[] {
  const seen = new Set<string>();
  return pictures.filter(({ src }) => !seen.has(src) && seen.add(src));
}

/** The counted words, most frequent first. */
export function countedWords({ words }: Material): { word: string; count: number }[] {
  return Object.entries(words)
    .filter(([word, count]) => word.trim() !== '' && Number.isFinite(count) && count > 0)
    .map(([word, count]) => ({ word, count }))
    .sort((a, b) => b.count - a.count);
}
