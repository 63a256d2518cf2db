import type { Material } from './material.ts';

const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;
/** What stands before a word whose capital may only mark a beginning. */
const BEGINNING = /(^|[.!?…:]\P{L}*|[“„‘‚"«»])$/u;

/** How often each spelling of a word occurs, and how often where its case is its own. */
type Spellings = Map<string, { times: number; telling: number }>;

function gatherSpellings(material: Material, isEnglish: boolean): Map<string, Spellings> {
  const found = new Map<string, Spellings>();
  function gather(text: string, isTitle: boolean): void {
    const plain = text.replaceAll('\u00ad', '');
    for (const { 0: typed, index } of plain.matchAll(WORD)) {
      // As the compiler counts them: "Fox's" is the fox, and "l'oiseau" the bird.
      const stem = typed.replace(/['’]s$/i, '');
      const written = isEnglish ? stem : stem.replace(/^\p{L}{1,4}['’]/u, '');
      const word = written.toLowerCase().replace(/['’]/g, '');
      const spellings: Spellings = found.get(word) ?? new Map();
      const { times = 0, telling = 0 } = spellings.get(written) ?? {};
      const tells = !isTitle && !BEGINNING.test(plain.slice(Math.max(0, index - 6), index));
      spellings.set(written, { times: times + 1, telling: telling + Number(tells) });
      found.set(word, spellings);
    }
  }
  material.paragraphs.forEach((text) => gather(text, false));
  material.titles?.forEach((text) => gather(text, true));
  return found;
}

const usualOf = (spellings: Spellings = new Map()): string | undefined =>
  [...spellings].sort(([, a], [, b]) => b.telling - a.telling || b.times - a.times)[0]?.[0];

const known = new WeakMap<Material, Map<string, Spellings>>();

/**
 * A counted word as the book writes it, and then its plural if that is part of the count. Counts are
 * in lower case, and in English "ships" is counted as "ship".
 */
export function writtenForms(material: Material, word: string): string[] {
  const isEnglish = /^en\b/i.test(material.language);
  const found = known.get(material) ?? gatherSpellings(material, isEnglish);
  known.set(material, found);
  const own = [...(found.get(word)?.values() ?? [])].reduce((sum, { times }) => sum + times, 0);
  const hasPlural =
    isEnglish && own < (material.words[word] ?? 0) && !Object.hasOwn(material.words, `${word}s`);
  const plural = hasPlural && usualOf(found.get(`${word}s`));
  return [usualOf(found.get(word)) ?? word, ...(plural ? [plural] : [])];
}
