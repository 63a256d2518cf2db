import { seededRandom } from '@parlour/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  cloudWords,
  dealAnagram,
  dealPassage,
  fillGap,
  gamesFor,
  gapsRange,
  reshuffle,
  tapTile,
  typeAnagram,
} from './index.ts';
import { lettersOf, mark, wordsOf } from './spelling.ts';

const book = (parts) => ({ language: 'en', words: {}, paragraphs: [], pictures: [], ...parts });
const withWords = (...words) => book({ words: Object.fromEntries(words.map((word) => [word, 5])) });
const random = () => seededRandom('test');

describe('spelling', () => {
  test.each([
    ['STRASSE', 'Straße', 'de', 'right'],
    ['STRAẞE', 'straße', 'de', 'right'],
    ['stras', 'Straße', 'de', 'so-far'],
    ['mu\u0308hle', 'Mühle', 'de', 'right'],
    ['mühle', 'Mu\u0308hle', 'de', 'right'],
    ['muhle', 'Mühle', 'de', 'wrong'],
    ['„geht´s“ ', 'geht’s', 'de', 'right'],
    ['couldnt', 'couldnʼt', 'en', 'right'],
    ['well known', 'well-known', 'en', 'right'],
    ['οδοσ', 'ΟΔΟΣ', 'el', 'right'],
    ['ışık', 'IŞIK', 'tr-TR', 'right'],
    ['istanbul', 'İstanbul', 'not a tag', 'right'],
    ['ropes', 'rope', 'en', 'wrong'],
    [' …', 'rope', 'en', 'empty'],
  ])('%s for %s in %s is %s', (typed, answer, language, expected) => {
    expect(mark(typed, [answer], language)).toBe(expected);
  });

  test('a letter keeps its accents, and may lie outside the basic plane', () => {
    expect(lettersOf('e\u0301q\u0308’𠮷')).toEqual(['é', 'q\u0308', '𠮷']);
  });

  test('words lose their quotes and keep their apostrophes', () => {
    const words = wordsOf('„Wie geht’s?“\u00a0‚Gut‘—sagte Anna-Lena.');
    expect(words.map(({ text }) => text)).toEqual(['Wie', 'geht’s', 'Gut', 'sagte', 'Anna-Lena']);
  });

  test('a script without spaces still has words', () => {
    expect(wordsOf('私は図書館で本を読みます').map(({ text }) => text)).toContain('本');
  });
});

describe('Anagrams', () => {
  test('shows the same letters and never the answer, however often it is reshuffled', () => {
    const word = fc.string({ unit: fc.constantFrom('a', 's', 'ß', 'ü', '𠮷'), maxLength: 5 });
    const chance = fc.oneof(
      fc.string().map(seededRandom),
      fc.constant(() => 0),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 3 }), chance, (words, next) => {
        let anagram = dealAnagram(withWords('ab', ...words), next);
        for (let round = 0; round < 4; round += 1) {
          expect([...anagram.tiles].sort()).toEqual([...anagram.answers[0]].sort());
          expect(typeAnagram(anagram, anagram.tiles.join(''), 0).mark).not.toBe('right');
          anagram = reshuffle(anagram, next);
        }
      }),
    );
  });

  test('leaves out what cannot be scrambled', () => {
    const material = withWords('a', 'mmm', 'sß', 'on', 'no', '1984', 'ab'.repeat(18));
    expect(dealAnagram(material, random())).toBeNull();
  });

  test('marks typing, and moves on 1.5 s after success', () => {
    const anagram = dealAnagram(withWords('constructor'), random());
    expect(typeAnagram(anagram, 'Con', 10)).toMatchObject({ mark: 'so-far', dueAt: null });
    expect(typeAnagram(anagram, 'cot', 10)).toMatchObject({ mark: 'wrong', dueAt: null });
    const solved = typeAnagram(anagram, 'CONSTRUCTOR', 10);
    expect(solved).toMatchObject({ mark: 'right', dueAt: 1510 });
    expect(typeAnagram(solved, 'x', 20)).toBe(solved);
    expect(reshuffle(solved, random())).toBe(solved);
  });

  test('accepts another of the book’s words with the same letters', () => {
    const anagram = dealAnagram(withWords('night', 'thing'), random());
    expect(typeAnagram(anagram, 'night', 0).mark).toBe('right');
    expect(typeAnagram(anagram, 'thing', 0).mark).toBe('right');
  });

  test('uses the very tile that is tapped, takes it back, and mixes with typing', () => {
    const anagram = { ...dealAnagram(withWords('bell'), random()), tiles: ['l', 'e', 'l', 'b'] };
    const tapped = tapTile(typeAnagram(anagram, 'Be', 0), 2, 0);
    expect(tapped).toMatchObject({ typed: 'Bel', used: [3, 1, 2], mark: 'so-far' });
    expect(tapTile(tapped, 1, 0)).toMatchObject({ typed: 'Bl', used: [3, 2], mark: 'wrong' });
    expect(tapTile(tapped, 0, 0).mark).toBe('right');
    expect(tapTile(tapped, 9, 0)).toBe(tapped);
    const shuffled = reshuffle(tapped, random());
    expect(shuffled.tiles).not.toEqual(tapped.tiles);
    expect(shuffled.used.map((tile) => shuffled.tiles[tile])).toEqual(['b', 'e', 'l']);
  });

  test('asks every word before any again, and none twice running', () => {
    const material = withWords('gull', 'rope', 'tide');
    const next = random();
    let anagram;
    const asked = Array.from({ length: 12 }, () => {
      anagram = dealAnagram(material, next, anagram);
      return anagram.answers[0];
    });
    expect(asked.slice(0, 3).sort()).toEqual(['gull', 'rope', 'tide']);
    expect(asked.filter((word, place) => word === asked[place - 1])).toEqual([]);
  });
});

describe('Fill the Gaps', () => {
  const ropes = (count) => Array(count).fill('rope').join(' ');
  const withText = (...paragraphs) => book({ paragraphs });
  const written = ({ gaps, after }, fill) =>
    gaps.map((gap) => gap.before + gap.opening + fill(gap) + gap.closing).join('') + after;

  test('needs 15 words, and offers 1 to 10 gaps or as many as fit', () => {
    expect(gapsRange(withText(ropes(14)))).toBeNull();
    expect(gapsRange(withText('ab 1234 '.repeat(20)))).toBeNull();
    expect(gapsRange(withText(ropes(15)))).toEqual({ min: 1, max: 8, usual: 3 });
    expect(gapsRange(withText(ropes(15), ropes(40)))).toEqual({ min: 1, max: 10, usual: 3 });
    expect(dealPassage(withText(ropes(14)), random())).toBeNull();
    expect(dealPassage(withText(ropes(40)), random()).gaps).toHaveLength(3);
    expect(dealPassage(withText(ropes(40)), random(), { count: 11 }).gaps).toHaveLength(10);
  });

  test('takes words of three letters or more, never neighbours, and loses no text', () => {
    const word = fc.constantFrom(
      'a',
      'zu',
      'o\u0308l',
      'the',
      '„Straße“,',
      'geht’s',
      '(fog)',
      '1999',
    );
    const words = fc.array(word, { minLength: 14, maxLength: 40 });
    const counts = fc.integer({ min: 1, max: 10 });
    fc.assert(
      fc.property(words, counts, fc.string(), (parts, count, seed) => {
        const paragraph = [...parts, 'end.'].join(' ');
        const material = withText(paragraph);
        const passage = dealPassage(material, seededRandom(seed), { count });
        expect(passage.gaps).toHaveLength(Math.min(count, gapsRange(material).max));
        expect(written(passage, ({ answer }) => answer)).toBe(paragraph);
        expect(written(passage, () => '#')).not.toMatch(/#[^\p{L}\d]*#/u);
        for (const { answer } of passage.gaps) {
          expect(['the', 'Straße', 'geht’s', 'fog', 'end']).toContain(answer);
        }
      }),
    );
  });

  test('marks each gap as it is typed', () => {
    const passage = dealPassage(withText(ropes(20)), random(), { count: 4 });
    const filled = ['ROPE!', 'ro', 'rap'].reduce(
      (all, text, gap) => fillGap(all, gap, text),
      passage,
    );
    expect(filled.gaps.map((gap) => gap.mark)).toEqual(['right', 'so-far', 'wrong', 'empty']);
  });

  test('deals short paragraphs first, then the rest, and keeps one while the gaps fit', () => {
    const material = withText(ropes(200), 'Too short.', ropes(15));
    const first = dealPassage(material, random());
    const after = (last, options) => dealPassage(material, random(), { last, ...options });
    expect(first.asked).toEqual([2]);
    expect(after(first).asked).toEqual([2, 0]);
    expect(after(after(first)).asked).toEqual([0, 2]);
    expect(after(first, { count: 8, keep: true }).asked).toEqual([2]);
    expect(after(first, { count: 9, keep: true }).asked).toEqual([2, 0]);
  });
});

describe('Word Cloud', () => {
  test('weighs words linearly by count', () => {
    const words = JSON.parse('{"tide": 10, "constructor": 25, "__proto__": 5, "bad": null}');
    expect(cloudWords(book({ words }), random())).toMatchObject([
      { word: 'constructor', count: 25, weight: 1, upright: false },
      { word: 'tide', count: 10, weight: 0.25 },
      { word: '__proto__', count: 5, weight: 0 },
    ]);
  });

  test.each([
    ['en', 'ship', 3, 'A ship. Two ships, and the ship’s cat.', { word: 'ship', plural: 'ships' }],
    ['en', 'doe', 1, 'A doe does not.', { word: 'doe' }],
    ['en', 'rain', 3, 'Rain! “Rain,” she said. It was rain.', { word: 'rain' }],
    ['en', 'agnes', 2, 'Agnes saw AGNES. We saw Agnes, and Agnes’s lamp.', { word: 'Agnes' }],
    ['en', 'oclock', 1, 'At six o’clock.', { word: 'o’clock' }],
    ['de', 'wolke', 2, 'Eine Wolke, noch eine Wolke.', { word: 'Wolke' }],
    ['de', 'auto', 2, 'Ein Auto, zwei Autos.', { word: 'Auto' }],
    ['de', 'leise', 3, 'Leise. Leise! Ganz leise.', { word: 'leise' }],
    ['fr', 'oiseau', 1, 'Voici l’oiseau.', { word: 'oiseau' }],
  ])('in %s, writes "%s" as the book does', (language, counted, count, text, expected) => {
    const material = book({ language, words: { [counted]: count }, paragraphs: [text] });
    expect(cloudWords(material, random())).toEqual([
      { ...expected, count, weight: 0.5, upright: false },
    ]);
  });

  test('finds a plural that only a title has', () => {
    const material = book({ words: { ship: 2 }, paragraphs: ['A ship.'], titles: ['Ships: None'] });
    expect(cloudWords(material, random())).toMatchObject([{ word: 'ship', plural: 'Ships' }]);
  });

  test('sets at most 60 words, some level and some upright, alike if their counts are', () => {
    const many = Array.from({ length: 70 }, (_, rank) => `word${rank}`);
    const words = cloudWords(withWords(...many), random());
    expect(words).toHaveLength(60);
    expect(new Set(words.map(({ upright }) => upright))).toEqual(new Set([true, false]));
    expect(new Set(words.map(({ weight }) => weight))).toEqual(new Set([0.5]));
  });
});

test('a book is offered only the word games that it can supply', () => {
  expect(gamesFor(book())).toEqual([]);
  expect(gamesFor(withWords('gull', 'rope'))).toEqual(['anagrams']);
  expect(gamesFor(withWords('山', '川', '海'))).toEqual(['word-cloud']);
  expect(gamesFor(book({ paragraphs: ['gull '.repeat(15)] }))).toEqual(['fill-the-gaps']);
});
