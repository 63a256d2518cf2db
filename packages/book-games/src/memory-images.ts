import { deal } from '@parlour/core';
import {
  distinctPictures,
  narrow,
  within,
  type Material,
  type Picture,
  type Range,
} from './material.ts';

const PAIRS: Range = { min: 3, max: 10, usual: 6 };
const MISMATCH_MS = 1000;

export interface Memory {
  /** In random order. */
  pictures: Picture[];
  /** The picture on each card. */
  cards: number[];
  /** The cards that are face up and not matched. */
  open: number[];
  /** The pictures whose pair is found. The game is won when that is all of them. */
  matched: number[];
  /** When a mismatch turns back. */
  dueAt: number | null;
}

/** How many pairs this book's pictures allow, or `null` if they are too few. */
export const pairsRange = (material: Material): Range | null =>
  narrow(PAIRS, distinctPictures(material).length);

export function dealMemory(
  material: Material,
  random: () => number,
  pairs?: number,
): Memory | null {
  const range = pairsRange(material);
  if (!range) {
    return null;
  }
  const pictures = deal(distinctPictures(material), random, within(range, pairs));
  const cards = deal([...pictures.keys(), ...pictures.keys()], random);
  return { pictures, cards, open: [], matched: [], dueAt: null };
}

/** Turns a mismatch back, if its time is up. */
export const turnBack = (memory: Memory, now: number): Memory =>
  memory.dueAt !== null && now >= memory.dueAt ? { ...memory, open: [], dueAt: null } : memory;

/** Does nothing to a card that is face up, or while a mismatch shows. */
export function flipCard(before: Memory, card: number, now: number): Memory {
  const memory = turnBack(before, now);
  const { cards, open, matched, dueAt } = memory;
  const picture = cards[card];
  if (picture === undefined || dueAt !== null || open.includes(card) || matched.includes(picture)) {
    return memory;
  }
  const [first] = open;
  if (first === undefined) {
    return { ...memory, open: [card] };
  }
  return cards[first] === picture
    ? { ...memory, open: [], matched: [...matched, picture] }
    : { ...memory, open: [first, card], dueAt: now + MISMATCH_MS };
}
