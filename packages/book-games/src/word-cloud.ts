import { countedWords, type Material } from './material.ts';
import { writtenForms } from './written-forms.ts';

const MOST_WORDS = 60;
const UPRIGHT_SHARE = 0.25;

export interface CloudWord {
  /** As the book writes it. */
  word: string;
  /** Its plural, if that is part of the count. */
  plural?: string;
  count: number;
  /** Linear in the count: 0 for the rarest word and 1 for the commonest. */
  weight: number;
  upright: boolean;
}

/** The words of a cloud, most frequent first. That one is always level. */
export function cloudWords(material: Material, random: () => number): CloudWord[] {
  const words = countedWords(material).slice(0, MOST_WORDS);
  const most = words[0]?.count ?? 0;
  const least = words.at(-1)?.count ?? 0;
  return words.map(({ word: counted, count }, rank) => {
    const [word = counted, plural] = writtenForms(material, counted);
    return {
      word,
      ...(plural && { plural }),
      count,
      weight: most === least ? 0.5 : (count - least) / (most - least),
      upright: rank > 0 && random() < UPRIGHT_SHARE,
    };
  });
}
