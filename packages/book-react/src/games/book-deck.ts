import type { Material } from '@parlour/book-games';

const MOST_CARDS = 30;
const LONGEST_TEXT = 80;

const cut = (text: string): string => [...text].slice(0, LONGEST_TEXT).join('');

/** Pairs' settings, with the book's words or pictures as its own deck. `null` if there are too few. */
export function withBookDeck(
  config: { deck?: unknown; pairs?: number },
  { words, pictures, language }: Material,
  nameOfPicture: (number: number) => string,
): object | null {
  const distinct = [...new Map(pictures.map((picture) => [picture.src, picture])).values()];
  const faces =
    config.deck === 'words'
      ? Object.keys(words).map((word) => ({ text: cut(word), lang: language }))
      : distinct.map(({ src, alt }, place) => ({
          image: src,
          alt: cut(alt.trim() || nameOfPicture(place + 1)),
        }));
  const cards = faces.slice(0, MOST_CARDS).map((face) => [face, face]);
  const pairs = config.pairs && Math.min(config.pairs, cards.length);
  return cards.length < 2 ? null : { ...config, deck: 'own', cards, ...(pairs && { pairs }) };
}
