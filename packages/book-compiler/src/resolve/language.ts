import { quote, type Warn } from '../fault.ts';
import type { Direction } from '../model.ts';
import { functionWordsOf, LANGUAGES } from './function-words.ts';
import type { Tally } from './word-count.ts';

const SCRIPTS: [string, RegExp][] = [
  ['ja', /[\p{sc=Hira}\p{sc=Kana}]/u],
  ['zh', /\p{sc=Han}/u],
  ['ko', /\p{sc=Hang}/u],
  ['th', /\p{sc=Thai}/u],
];

/**
 * The language whose function words the text uses most. English, where nothing tells. Detectors that
 * go by letter sequences take a picture book's few words for Catalan or Scots.
 */
function detectLanguage(tally: Tally): string {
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
function languageTag(said: string): string | null {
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

/** A book's language: what `meta.json` says, or else the manuscript, or else its words. */
export function chooseLanguage(
  inMeta: string | undefined,
  inManuscript: string | undefined,
  tally: Tally,
  warn: Warn,
): string {
  const said = inMeta && languageTag(inMeta);
  if (inMeta && !said) {
    warn(
      'meta.json',
      `The language ${quote(inMeta)} is not known. Write a code such as "en" or "de".`,
    );
  }
  return said || (inManuscript && languageTag(inManuscript)) || detectLanguage(tally);
}

const RIGHT_TO_LEFT = /^(Arab|Hebr|Syrc|Thaa|Nkoo|Adlm|Rohg)$/;

export const directionOf = (lang: string): Direction =>
  RIGHT_TO_LEFT.test(new Intl.Locale(lang).maximize().script ?? '') ? 'rtl' : 'ltr';
