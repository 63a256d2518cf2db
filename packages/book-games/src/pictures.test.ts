import { seededRandom } from '@parlour/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  dealMemory,
  dealRing,
  flipCard,
  gamesFor,
  pairsRange,
  pickPicture,
  retryRing,
  ringRange,
  turnBack,
} from './index.ts';

const picture = (src) => ({ src: String(src), alt: '', width: 4, height: 3 });
const bookOf = (sources) => ({
  language: 'en',
  words: {},
  paragraphs: [],
  pictures: sources.map(picture),
});
const book = (count) => bookOf([...Array(count).keys()]);
const random = () => seededRandom('test');

test('fewer pictures make smaller games, and fewer than three different ones make none', () => {
  expect(pairsRange(book(83))).toEqual({ min: 3, max: 10, usual: 6 });
  expect(ringRange(book(83))).toEqual({ min: 3, max: 7, usual: 6 });
  expect(pairsRange(book(4))).toEqual({ min: 3, max: 4, usual: 4 });
  expect(dealRing(book(4), random()).places).toHaveLength(4);
  expect(gamesFor(book(3))).toEqual(['memory-images', 'order-images']);
  expect(gamesFor(bookOf(['a', 'b', 'a']))).toEqual([]);
  expect(dealMemory(book(2), random())).toBeNull();
  expect(dealRing(book(2), random())).toBeNull();
});

describe('Memory Images', () => {
  const memory = { ...dealMemory(book(3), random()), cards: [0, 1, 2, 0, 1, 2] };
  const flips = (...cards) => cards.reduce((state, card) => flipCard(state, card, 50), memory);

  test.each([
    [undefined, 6],
    [2, 3],
    [10, 10],
    [11, 10],
    [NaN, 6],
  ])('asked for %s pairs, deals %i', (wanted, pairs) => {
    const { pictures, cards } = dealMemory(book(20), random(), wanted);
    expect(new Set(pictures).size).toBe(pairs);
    expect([...cards].sort()).toEqual([...pictures.keys()].flatMap((one) => [one, one]));
  });

  test('a pair stays up', () => {
    expect(flips(0, 3)).toMatchObject({ open: [], matched: [0], dueAt: null });
    expect(flips(0, 3, 4, 1, 2, 5).matched).toEqual([0, 1, 2]);
  });

  test('a mismatch turns back after 1 s, and no card turns until then', () => {
    const missed = flips(0, 1);
    expect(turnBack(missed, 1049).open).toEqual([0, 1]);
    expect(flipCard(missed, 2, 1049)).toBe(missed);
    expect(turnBack(missed, 1050)).toEqual(memory);
    expect(flipCard(missed, 2, 1050).open).toEqual([2]);
  });

  test('a card is no pair with itself, and a matched or missing card does not turn', () => {
    expect(flips(0, 0)).toEqual(flips(0));
    expect(flips(0, 3, 0, 6, -1)).toEqual(flips(0, 3));
  });
});

describe('Order Images', () => {
  const solution = ({ places }) =>
    [...places.keys()].sort((a, b) => places[a].picture.src - places[b].picture.src);

  test('is solved in story order, which is never the order of the ring', () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 7 }), fc.string(), (count, seed) => {
        const ring = dealRing(book(12), seededRandom(seed), count);
        expect(ring.places).toHaveLength(count);
        expect(solution(ring)).not.toEqual([...ring.places.keys()]);
        expect(solution(ring).reduce(pickPicture, ring).status).toBe('solved');
      }),
    );
    expect(solution(dealRing(book(3), () => 0))).toEqual([2, 1, 0]);
  });

  test('one mistake fails, and a retry has the same ring', () => {
    const ring = dealRing(book(12), random());
    const [first, second, third] = solution(ring);
    expect(ring.places).toHaveLength(6);
    expect([first, first, 6].reduce(pickPicture, ring)).toMatchObject({
      picked: [first],
      status: 'playing',
    });
    const failed = [first, third, second].reduce(pickPicture, ring);
    expect(failed).toMatchObject({ picked: [first, third], status: 'failed' });
    expect(retryRing(failed)).toEqual(ring);
  });
});
