/** Chinese and Japanese put no spaces between words, so each of their characters counts as one. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{N}\p{M}])+/gu;

/** Ignores case and accents, and takes ß for ss. */
export const foldWord = (word: string): string =>
  /^\w+$/.test(word)
    ? word.toLowerCase()
    : word
        .toLowerCase()
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
        .replace(/ß/g, 'ss');

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** Where a text has words that begin with one of the query's, as `[start, end]`. */
export function findWords(text: string, query: string): [number, number][] {
  const wanted = wordsIn(query).map(foldWord);
  return [...text.matchAll(WORD)]
    .filter(([word]) => wanted.some((start) => foldWord(word).startsWith(start)))
    .map(({ 0: word, index }) => [index, index + word.length]);
}
