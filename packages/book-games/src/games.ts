import { riddlesOf } from './anagrams.ts';
import { gapsRange } from './fill-the-gaps.ts';
import { countedWords, type Material } from './material.ts';
import { pairsRange } from './memory-images.ts';
import { ringRange } from './order-images.ts';

const SMALLEST_CLOUD = 3;

export type BookGameId =
  'word-cloud' | 'anagrams' | 'fill-the-gaps' | 'memory-images' | 'order-images';

/** The games that a book has enough words or pictures for. */
export function gamesFor(material: Material): BookGameId[] {
  const offers: [BookGameId, boolean][] = [
    ['word-cloud', countedWords(material).length >= SMALLEST_CLOUD],
    ['anagrams', riddlesOf(material).length > 0],
    ['fill-the-gaps', gapsRange(material) !== null],
    ['memory-images', pairsRange(material) !== null],
    ['order-images', ringRange(material) !== null],
  ];
  return offers.filter(([, isPossible]) => isPossible).map(([id]) => id);
}
