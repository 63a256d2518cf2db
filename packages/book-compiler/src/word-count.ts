import { functionWordsOf, LANGUAGES } from './function-words.ts';

type Tally = Map<string, number>;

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

const SCRIPTS: [string, RegExp][] = [
  ['ja', /[\p{sc=Hira}\p{sc=Kana}]/u],
  ['zh', /\p{sc=Han}/u],
  ['ko', /\p{sc=Hang}/u],
  ['th', /\p{sc=Thai}/u],
];

/** The language whose function words the text uses most. English, where nothing tells. */
export function detectLanguage(tally: Tally): string {
  const commonest = [...tally].sort((a, b) => b[1] - a[1]).slice(0, 300);
  const share = (fits: (word: string) => boolean): number =>
    commonest.reduce((sum, [word, times]) => sum + (fits(word) ? times : 0), 0);
  const total = share(() => true);
  const byScript = SCRIPTS.find(([, script]) => share((word) => script.test(word)) > total / 2);
  let best = { language: 'en', score: 0 };
  for (const language of LANGUAGES) {
    const words = functionWordsOf(language);
    const score = share((word) => words.has(word));
    best = score > best.score ? { language, score } : best;
    // Neighbours such as Danish and Norwegian share theirs, but no language has half of these.
    if ((language === 'en' || language === 'de') && score > total / 2) {
      break;
    }
  }
  return byScript?.[0] ?? best.language;
}

/** A language tag for what `meta.json` says, which may be a name such as "Deutsch" or "German". */
export function languageTag(said: string): string | null {
  const name = said.toLowerCase();
  const isNamed = (code: string): boolean =>
    [code, 'en', 'de'].some(
      (within) =>
        new Intl.DisplayNames(within, { type: 'language' }).of(code)?.toLowerCase() === name,
    );
  try {
    return /^[a-z]{2,3}([-_]\w+)*$/.test(name)
      ? (Intl.getCanonicalLocales(name.replaceAll('_', '-'))[0] ?? null)
      : ([...LANGUAGES, ...SCRIPTS.map(([code]) => code)].find(isNamed) ?? null);
  } catch {
    return null;
  }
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
