import { expect, test } from 'vitest';
import { resultsCsv } from './csv.ts';
import { hardestItems, itemsOf, slipsOf } from './summary.ts';

const slip = { item: '7', given: '2', right: false, ms: 1500, slip: 'five-missed' };
const right = (item) => ({ item, given: item, right: true, ms: 2000 });
const attempt = (child, ...answers) => ({
  child,
  points: 1,
  outOf: 2,
  timeMs: 3500,
  isFinished: true,
  answers,
});
const rounds = [
  {
    game: 'quiz',
    attempts: [attempt('a', slip, right('7')), attempt('b', right('7'), right('1/2'))],
  },
];
const children = [
  { id: 'a', name: 'Jörg; "J"' },
  { id: 'b', name: '=1+1' },
  { id: 'c', name: 'Mia' },
];
const csv = (locale) =>
  resultsCsv(
    { children, rounds },
    { locale, heading: String, yes: 'y', no: 'n', game: String, slip: String },
  ).split('\r\n');

test('the summaries count children', () => {
  expect(itemsOf(rounds)).toEqual(['1/2', '7']);
  expect(hardestItems(rounds)).toEqual([{ item: '7', asked: 2, missed: 1 }]);
  expect(slipsOf(rounds)).toEqual([
    { slip: 'five-missed', count: 1, children: new Map([['a', 1]]) },
  ]);
});

test('the CSV suits each Excel, and keeps formulas and fractions as text', () => {
  expect(csv('en')).toEqual([
    '\ufeffchild,round,game,points,outOf,finished,roundSeconds,item,answer,right,seconds,slip',
    '"Jörg; ""J""",1,quiz,1,2,y,3.5,7,2,n,1.5,five-missed',
    '"Jörg; ""J""",1,quiz,1,2,y,3.5,7,7,y,2,',
    "'=1+1,1,quiz,1,2,y,3.5,7,7,y,2,",
    "'=1+1,1,quiz,1,2,y,3.5,'1/2,'1/2,y,2,",
    'Mia,,,,,,,,,,,',
    '',
  ]);
  expect(csv('de')[1]).toBe('"Jörg; ""J""";1;quiz;1;2;y;3,5;7;2;n;1,5;five-missed');
});
