export type Mark = 'empty' | 'so-far' | 'right' | 'wrong';

/** Unicode files the apostrophe U+02BC under letters. */
const NOT_SPELLING = /[^\p{L}\p{M}\p{N}]|\u02bc/gu;
const WORD =
  /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’‘´`\u00ad\u200c\u2010\u2011-][\p{L}\p{M}\p{N}]+)*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

const segmenters: Partial<Record<'grapheme' | 'word', Intl.Segmenter>> = {};

/** Firefox before 125 has none. */
function segmenter(granularity: 'grapheme' | 'word'): Intl.Segmenter | undefined {
  if (Intl.Segmenter) {
    segmenters[granularity] ??= new Intl.Segmenter('en', { granularity });
  }
  return segmenters[granularity];
}

/** A text's letters and digits as a reader counts them, each with its accents. */
export function lettersOf(text: string): string[] {
  const bare = text.replace(NOT_SPELLING, '').normalize('NFC');
  const segments = segmenter('grapheme')?.segment(bare);
  return segments
    ? Array.from(segments, ({ segment }) => segment)
    : (bare.match(/\P{M}\p{M}*/gu) ?? []);
}

/** What is left of a text without case or punctuation. `ß` is `ss`, as it is in capitals. */
export function fold(text: string, language: string): string {
  const bare = text.replace(NOT_SPELLING, '').normalize('NFKC');
  // Only these pair I with ı, and asking for any other tag would throw if it is malformed.
  const hasDotlessI = /^(tr|az)(?![a-z])/i.test(language);
  const lower = hasDotlessI ? bare.toLocaleLowerCase('tr') : bare.replace(/İ/g, 'i').toLowerCase();
  return lower.replace(/ß/g, 'ss').replace(/ς/g, 'σ');
}

export function mark(typed: string, answers: string[], language: string): Mark {
  const given = fold(typed, language);
  const wanted = answers.map((answer) => fold(answer, language));
  if (given === '') {
    return 'empty';
  }
  if (wanted.includes(given)) {
    return 'right';
  }
  return wanted.some((answer) => answer.startsWith(given)) ? 'so-far' : 'wrong';
}

export interface Word {
  text: string;
  start: number;
}

/** Each word and its place. An apostrophe or hyphen inside a word belongs to it. */
export function wordsOf(paragraph: string): Word[] {
  return Array.from(paragraph.matchAll(WORD)).flatMap(({ 0: text, index: start }) => {
    const parts = UNSPACED.test(text) && segmenter('word')?.segment(text);
    if (!parts) {
      return { text, start };
    }
    return Array.from(parts)
      .filter(({ isWordLike }) => isWordLike)
      .map(({ segment, index }) => ({ text: segment, start: start + index }));
  });
}
