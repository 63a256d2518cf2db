/** Chinese and Japanese put no spaces between words, so each of their characters counts as one. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{N}\p{M}])+/gu;

/** What a letter becomes on a keyboard that lacks it. */
const SPELT_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' };
const UNACCENTED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l' };

const withoutAccents = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøł]/g, (letter) => UNACCENTED[letter] ?? letter);

/** The ways to type a word in plain lower case: "Wölkchen" is "wolkchen" and "woelkchen". */
export function spellingsOf(word: string): string[] {
  const lower = word.toLowerCase();
  if (/^\w+$/.test(word)) {
    return [lower];
  }
  const speltOut = lower.normalize().replace(/[äöüåø]/g, (letter) => SPELT_OUT[letter] ?? letter);
  return [...new Set([lower, speltOut].map(withoutAccents))];
}

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** Whether a word begins with any of the `spellingsOf` another. */
export const beginsWith = (word: string, starts: string[]): boolean =>
  spellingsOf(word).some((spelling) => starts.some((start) => spelling.startsWith(start)));

/** Where a text has words that begin with one of the query's, as `[start, end]`. */
export function findWords(text: string, query: string): [number, number][] {
  const wanted = wordsIn(query).flatMap(spellingsOf);
  return [...text.matchAll(WORD)]
    .filter(([word]) => beginsWith(word, wanted))
    .map(({ 0: word, index }) => [index, index + word.length]);
}
