import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDeck, writeDeck } from './deck-text.ts';

const read = (text, more) => readDeck(text, { languages: ['en', 'de'], ...more });

test.each([
  'dog, Hund\ncat, Katze',
  'dog\tHund\r\ncat\tKatze\r\n',
  'dog;Hund\rcat;Katze',
  '\ufeff"dog","Hund"\n"cat", "Katze" ',
  'sep=;\r\ndog;Hund;;\r\n;;;\r\ncat;Katze;;',
  '\n\n  dog ,\u00a0Hund \n \n\tcat,Katze\n\n',
  '\tdog\tHund\n\tcat\tKatze',
  'English\tGerman\ndog\tHund\ncat\tKatze',
  '\nEnglisch;Deutsch\ndog;Hund\ncat;Katze',
  'Front,Back\ndog,Hund\ncat,Katze',
  'Side A,Español\ndog,Hund\ncat,Katze',
  'Wort 1,Wort 2\ndog,Hund\ncat,Katze',
])('%j is the same deck', (text) => {
  expect(read(text)).toMatchObject({
    cards: [
      ['dog', 'Hund'],
      ['cat', 'Katze'],
    ],
    fault: null,
  });
});

test.each([
  ['1,5;3/2\n0,5;1/2', ['1,5', '3/2']],
  ['Hello, you\tHallo\na\tb', ['Hello, you', 'Hallo']],
  ['dog, "Hund, der"\na, b', ['dog', 'Hund, der']],
  ['"two\nlines","say ""hi"""\na,b', ['two lines', 'say "hi"']],
  ['go, "gehen; fahren"\nrun, "laufen; rennen"', ['go', 'gehen; fahren']],
  ['<b>,=1+1\na,b', ['<b>', '=1+1']],
])('%j begins with %j', (text, pair) => {
  expect(read(text)).toMatchObject({ cards: [pair, expect.anything()], fault: null });
});

test('the guess at a heading can be overruled', () => {
  expect(read('word,Wort\na,b\nc,d').heading).toEqual(['word', 'Wort']);
  expect(read('word,Wort\na,b', { hasHeading: false }).cards).toHaveLength(2);
  expect(read('Animals\na,b\nc,d', { hasHeading: true }).fault).toBeNull();
});

test.each([
  ['one-card', 4, 'a,b\n\nc,d\ne'],
  ['one-card', 3, '"a\na",b\nc,\ne,f'],
  ['one-card', 3, 'a,b\nc,d\ne;f'],
  ['many-cards', 2, 'a,b\nc,d,e\nf,g'],
  ['open-quote', 2, 'a,b\n"c,d\ne,f'],
  ['long-card', 1, `a,${'x'.repeat(81)}\nc,d`],
  ['many-pairs', 201, 'a,b\n'.repeat(300)],
  ['many-pairs', 202, `Front,Back\n${'a,b\n'.repeat(300)}`],
  ['few-pairs', null, 'a,b'],
  ['few-pairs', null, ''],
  ['long-text', null, 'a'.repeat(200_001)],
])('%s on line %s', (reason, line, text) => {
  expect(read(text).fault).toEqual({ reason, line });
});

test('a written deck reads back', () => {
  const cell = fc.stringMatching(/^[a",;=]( ?[a",;=]){0,5}$/);
  const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 2 }), (cards) => {
    expect(read(writeDeck(cards), { hasHeading: false }).cards).toEqual(cards);
  });
  fc.assert(property, { numRuns: 500 });
});
