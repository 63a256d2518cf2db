import { functionWordsOf } from './function-words.ts';

export type Tally = Map<string, number>;

const MOST_WORDS = 60;
const FEWEST_TIMES = 5;

/** How often each word occurs, in lower case. */
export function tallyWords(texts: string[]): Tally {
  const tally: Tally = new Map();
  for (const text of texts) {
    const plain = text.toLowerCase().replaceAll('’', "'").replaceAll('\u00ad', '');
    for (const word of plain.match(/[\p{L}\p{M}]+(?:'[\p{L}\p{M}]+)*/gu) ?? []) {
      tally.set(word, (tally.get(word) ?? 0) + 1);
    }
  }
  return tally;
}

/** The commonest words that carry meaning, highest first. */
export function topWords(tally: Tally, lang: string): [string, number][] {
  const language = lang.split('-')[0] ?? '';
  const skipped = functionWordsOf(language);
  const counts: Tally = new Map();
  const add = (word: string, times: number): void =>
    void counts.set(word, (counts.get(word) ?? 0) + times);
  for (const [typed, times] of tally) {
    // "Fox's" is the fox, and "l'oiseau" the bird.
    const bare = typed.replace(/'s$/, '').replace(language === 'en' ? /^$/ : /^\p{L}{1,4}'/u, '');
    const word = bare.replaceAll("'", '');
    if (word.length > 1 && !skipped.has(bare)) {
      add(word, times);
    }
  }
  for (const [word, times] of language === 'en' ? [...counts] : []) {
    if (/[^s]s$/.test(word) && counts.has(word.slice(0, -1))) {
      add(word.slice(0, -1), times);
      counts.delete(word);
    }
  }
  return [...counts]
    .filter(([, times]) => times >= FEWEST_TIMES)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_WORDS);
}
