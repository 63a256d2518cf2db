import { deal } from '@parlour/core';
import { countedWords, type Material } from './material.ts';
import { fold, lettersOf, mark, type Mark } from './spelling.ts';

const SUCCESS_MS = 1500;
const MOST_TILES = 35;
const SHUFFLES = 20;

export interface Anagram {
  language: string;
  /** The word, then any other of the book's words with the same letters. All are right. */
  answers: string[];
  tiles: string[];
  typed: string;
  /** For each letter typed, the tile that it uses up, or -1. */
  used: number[];
  mark: Mark;
  /** When a solved word gives way to the next. */
  dueAt: number | null;
  /** The words asked so far, which wait until the others have had a turn. */
  asked: string[];
}

type Riddle = Pick<Anagram, 'language' | 'answers' | 'tiles'>;

const BLANK: Omit<Anagram, keyof Riddle | 'asked'> = {
  typed: '',
  used: [],
  mark: 'empty',
  dueAt: null,
};

const isUnsolved = (tiles: string[], { answers, language }: Riddle): boolean =>
  mark(tiles.join(''), answers, language) !== 'right';

const rotations = (tiles: string[]): string[][] =>
  tiles.map((_, by) => [...tiles.slice(by), ...tiles.slice(0, by)]);

/** The words whose letters can be laid out so that they spell no answer. */
export function riddlesOf(material: Material): Riddle[] {
  const { language } = material;
  const spelt = countedWords(material).map(({ word }) => {
    const tiles = lettersOf(word);
    const sorted = tiles.map((tile) => fold(tile, language)).sort();
    return { word, tiles, key: sorted.join(' ') };
  });
  return spelt
    .filter(({ word, tiles }) => /\p{L}/u.test(word) && tiles.length <= MOST_TILES)
    .map(({ word, tiles, key }) => {
      const others = spelt.filter((other) => other.key === key && other.word !== word);
      return { language, tiles, answers: [word, ...others.map((other) => other.word)] };
    })
    .filter((riddle) => rotations(riddle.tiles).some((tiles) => isUnsolved(tiles, riddle)));
}

/** A new order that is no answer, if the letters have one. */
function scramble(riddle: Riddle, random: () => number): string[] {
  const isFresh = (tiles: string[]): boolean =>
    isUnsolved(tiles, riddle) && tiles.join('') !== riddle.tiles.join('');
  for (let tries = 0; tries < SHUFFLES; tries += 1) {
    const tiles = deal(riddle.tiles, random);
    if (isFresh(tiles)) {
      return tiles;
    }
  }
  return rotations(riddle.tiles).find(isFresh) ?? riddle.tiles;
}

/** A random word, or `null` if the book has none. Give the last anagram to avoid repeats. */
export function dealAnagram(
  material: Material,
  random: () => number,
  last?: Anagram,
): Anagram | null {
  const riddles = riddlesOf(material);
  const before = last?.asked ?? [];
  for (const asked of [before, before.slice(-1), []]) {
    const waiting = riddles.filter(({ answers }) => !asked.includes(answers[0] ?? ''));
    const [riddle] = deal(waiting, random, 1);
    if (riddle) {
      const tiles = scramble(riddle, random);
      return { ...riddle, ...BLANK, tiles, asked: [...asked, ...riddle.answers.slice(0, 1)] };
    }
  }
  return null;
}

function spell(anagram: Anagram, typed: string, preferred: number[], now: number): Anagram {
  const { tiles, answers, language, dueAt } = anagram;
  if (dueAt !== null) {
    return anagram;
  }
  const used: number[] = [];
  for (const [place, letter] of lettersOf(typed).entries()) {
    const fits = (tile: number): boolean =>
      !used.includes(tile) && fold(tiles[tile] ?? '', language) === fold(letter, language);
    used.push([preferred[place] ?? -1, ...tiles.keys()].find(fits) ?? -1);
  }
  const given = mark(typed, answers, language);
  const next = given === 'right' ? now + SUCCESS_MS : null;
  return { ...anagram, typed, used, mark: given, dueAt: next };
}

export const typeAnagram = (anagram: Anagram, typed: string, now: number): Anagram =>
  spell(anagram, typed, anagram.used, now);

/** Adds a tile's letter to the answer, or takes it back if it is there. */
export function tapTile(anagram: Anagram, tile: number, now: number): Anagram {
  const { tiles, typed, used } = anagram;
  const letter = tiles[tile];
  if (letter === undefined) {
    return anagram;
  }
  const place = used.indexOf(tile);
  if (place === -1) {
    return spell(anagram, typed + letter, [...used, tile], now);
  }
  const isKept = (_: unknown, other: number): boolean => other !== place;
  return spell(anagram, lettersOf(typed).filter(isKept).join(''), used.filter(isKept), now);
}

/** Lays the tiles out afresh, and keeps what is typed. */
export function reshuffle(anagram: Anagram, random: () => number): Anagram {
  if (anagram.dueAt !== null) {
    return anagram;
  }
  // What was typed is not right, so it starts no clock.
  return spell({ ...anagram, tiles: scramble(anagram, random) }, anagram.typed, [], 0);
}
