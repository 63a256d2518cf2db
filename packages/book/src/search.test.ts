import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWords } from './index.ts';
import { indexBook } from './search.ts';

const searchIn = (...blocks) => indexBook({ chapters: [{ title: 'Low Tide', blocks }] });
const search = searchIn(
  'A goose, red and cross.',
  'The red goose slept.',
  'Grüße aus dem Café',
  '灯台の蛾',
);
const placesOf = (query) => search(query, 10).hits.map(({ address }) => address.at);

test.each([
  ['goo', [0, 1]],
  ['red goose', [1, 0]],
  ['goose moth', []],
  ['oose', []],
  ['GRUSSE cafe', [2]],
  ['cafe\u0301', [2]],
  ['gruesse', [2]],
  ['GRÜSSE', [2]],
  ['灯台', [3]],
  ['(.*', []],
  ['', []],
  ['constructor', []],
])('"%s" finds %j', (query, places) => expect(placesOf(query)).toEqual(places));

test.each([
  ['Wölkchen', 'woelkchen'],
  ['Wölkchen', 'wolk'],
  ['Wo\u0308lkchen', 'woelk'],
  ['Woelkchen', 'Wölkchen'],
  ['Übermut', 'uebermut'],
  ['Søren', 'soeren'],
  ['Søren', 'soren'],
  ['cœur', 'coeur'],
])('"%s" is found and marked by "%s"', (word, query) => {
  expect(searchIn(`a ${word}`)(query, 1).hits[0].excerpt).toEqual(['a ', word, '']);
});

test('a chapter is found by its title, and the total outruns the hits', () => {
  expect(search('tide', 10).hits).toEqual([
    { address: { chapter: 0 }, chapterTitle: 'Low Tide', excerpt: ['Low ', 'Tide', ''] },
  ]);
  expect(search('goose', 1)).toMatchObject({
    total: 2,
    hits: [{ address: { at: 0, find: 'goose' } }],
  });
});

test('an excerpt is a short stretch of the passage, with the word marked', () => {
  const words = fc.array(fc.stringMatching(/^[a-gü]{1,12}[,.]?$/), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(words, words, (before, later) => {
      const text = [...before, 'Zebra', ...later].join(' ');
      const [{ excerpt }] = searchIn(text)('zeb', 1).hits;
      expect(excerpt).toEqual([expect.any(String), 'Zebra', expect.any(String)]);
      expect(` ${text} `).toContain(` ${excerpt.join('').replace(/^… | …$/g, '')} `);
      expect(excerpt.join('').length).toBeLessThan(175);
    }),
  );
});

test('words to mark are given by their places', () => {
  expect(findWords('Der Bär, ein Bärchen', 'bar')).toEqual([
    [4, 7],
    [13, 20],
  ]);
});
