import { describe, expect, test } from 'vitest';
import { buildBook, compile } from '../fixtures/library.js';
import { cite, h1, img, list, note, p, png, STORY, table } from '../fixtures/manuscript.js';

const times = (word, count) => `${word} `.repeat(count);
const countsOf = async (body, files) =>
  Object.entries((await compile(body, '', files)).json('interactive_book_word_count.json'));

test('pictures are listed in reading order with repeats, under names that exist', async () => {
  const files = { 'images/image1.png': await png(), 'images/image2.png': await png('red') };
  const body = ['image2', 'gone', 'image1', 'image2'].map((name) => p(img(`images/${name}.png`)));
  const { json, library } = await compile(h1('One') + body.join(''), '', files);
  const names = ['images/image2.jpg', 'images/image1.jpg', 'images/image2.jpg'];
  expect(json('interactive_book_images.json')).toEqual(names);
  expect(json('interactive_book_media.json')).toEqual(names.map((src) => ({ type: 'img', src })));
  expect(names.filter((name) => !library.has(`books/tale/${name}`))).toEqual([]);
});

test('paragraph texts take titles, cells and notes, but not headings or list items', async () => {
  const { json } = await compile(
    `<p class="title">Tale</p>${h1('One')}${p('a<br>b', cite(1))}${p('')}<h3>Sub</h3>${list('ul', '', ['item'])}${table([p('cell')])}${p('[[enemy: X]]')}<hr>${note(1, 'Noted')}`,
  );
  expect(json('interactive_book_parapragh_texts.json')).toEqual(['Tale', 'a b', 'cell', 'Noted']);
});

test('the story leaves out the Intro, and keeps its order and every repeated title', async () => {
  const story = ['Night', '2', 'Night', '__proto__'].map((title, n) => h1(title) + p(n)).join('');
  const wanted =
    '{"Night":"<p>0</p>","2":"<p>1</p>","Night (2)":"<p>2</p>","__proto__":"<p>3</p>"}';
  expect((await compile(story)).read('story_by_chapters.json')).toBe(wanted);
  expect((await compile(p('Before') + story)).read('story_by_chapters.json')).toBe(wanted);
});

describe('word counts', () => {
  test('fold case, punctuation and plurals, and drop function words and rare ones', async () => {
    const text = `${times('The “Dragons,”', 3)}${times('dragon’s', 2)}${times('glass', 5)}${times('moth', 4)}${times('café constructor', 7)}`;
    expect(await countsOf(h1('Dragon') + p(text) + list('ul', '', [times('item', 9)]))).toEqual([
      ['café', 7],
      ['constructor', 7],
      ['dragon', 6],
      ['glass', 5],
    ]);
  });

  test('keep the 60 commonest, not the first 60 met', async () => {
    const word = (n) => `q${[...String(n)].map((digit) => 'abcdefghij'[digit]).join('')}`;
    const text = Array.from({ length: 70 }, (_, n) => times(word(n), n + 5)).join('');
    expect((await countsOf(p(text))).map(([, count]) => count)).toEqual(
      Array.from({ length: 60 }, (_, n) => 74 - n),
    );
  });

  test('in German keep umlauts and words that end in s', async () => {
    expect(await countsOf(p(times('Der Bär und das Eis sind nicht ein Ei.', 5)))).toEqual([
      ['bär', 5],
      ['eis', 5],
      ['ei', 5],
    ]);
  });
});

describe('the language', () => {
  test.each([
    ['The goose was not in the house, and she knew it.', 'en'],
    ['Die Gans war nicht im Haus, und sie wusste es.', 'de'],
    ['L’oie n’était pas dans la maison, et elle le savait.', 'fr'],
    ['Zzz', 'en'],
  ])('of "%s" is detected', async (text, lang) => {
    const { book, meta } = await compile(p(text));
    expect([book.lang, meta.lang]).toEqual([lang, undefined]);
  });

  test.each([
    ['de', 'de'],
    ['de_AT', 'de-AT'],
    ['Deutsch', 'de'],
    ['Spanish', 'es'],
  ])('is set by "lang": "%s"', async (lang, tag) => {
    const { meta, read } = await buildBook({ 'a.html': STORY, 'meta.json': { lang } });
    expect(meta.lang).toBe(lang);
    expect(read('index.html')).toContain(`<html lang="${tag}">`);
  });
});

describe('a poem', () => {
  const POEM = '<strong>Wick</strong>\nA wing,\n\na lamp.';
  test.each([
    ['plain lines', `${POEM}\n`],
    ['lines with br', '<b>Wick</b><br>\nA wing,<br>\n<br>\na lamp.'],
    ['a paragraph a line', '<h1>Wick</h1>\n<p>A wing,</p>\n<p></p>\n<p>a lamp.</p>\n'],
    ['a paragraph a stanza', '<p><b>Wick</b><br>A wing,</p><p>a lamp.</p>'],
    ['stanzas in divs', '<div><p><b>Wick</b><br>A wing,</p></div><p>a lamp.</p>'],
    ['a whole page', `<html>\n<head><title>x</title></head>\n<body>\n${POEM}\n</body>\n</html>`],
  ])('keeps its lines when saved as %s', async (_, poem) => {
    const { read, book } = await buildBook({ 'a.html': STORY, 'poem.html': poem });
    expect(read(book.poem)).toBe(POEM);
  });

  test('that is empty or misnamed is reported', async () => {
    const empty = await buildBook({ 'a.html': STORY, 'poem.html': ' \n' });
    expect([empty.book.poem, empty.warnings]).toEqual([null, [expect.stringContaining('empty')]]);
    const { report } = await buildBook({ 'a.html': STORY, 'poem.html.txt': 'Wick' });
    expect(JSON.stringify(report.warnings)).toMatch(/poem.html.txt.*name it poem.html/);
  });
});
