import iconv from 'iconv-lite';
import { expect, test, vi } from 'vitest';
import { STORY } from '../fixtures/manuscript.js';
import { decodeText } from './text-file.ts';

const decode = (bytes) => decodeText('a.html', bytes, () => {});

const TEXTS = [
  '{"title": "Märchen – „neu“"}',
  '<h1>Bär</h1>',
  '<h1>Plain</h1>',
  '<meta charset="utf-8"><p>“Café”, 5 €</p>',
  '<meta charset="windows-1252"><p>Grüße, “señor”</p>',
  '<meta charset="iso-8859-1"><p>Grüße, “señor”</p>',
  '<meta charset="no-such"><p>Grüße</p>',
  `<p>${'A long start in plain letters. '.repeat(40_000)}Déjà</p>`,
];

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['windows-1252', false],
])('%s (mark: %s) is read whatever the page declares', async (encoding, addBOM) => {
  for (const text of TEXTS) {
    const read = await decode(iconv.encode(text, encoding, { addBOM }));
    expect(read.slice(-60)).toBe(text.slice(-60));
  }
});

test.each([
  ['windows-1250', 'Žluťoučký kůň'],
  ['iso-8859-2', 'Zażółć'],
  ['koi8-r', 'Гусь'],
  ['windows-1255', 'שלום'],
  ['macintosh', 'Grüße'],
  ['shift_jis', 'がちょう'],
  ['gb2312', '鹅的故事'],
  ['euc-kr', '거위'],
  ['big5', '鵝的故事'],
])('a page that declares %s is read so', async (encoding, words) => {
  const text = `<meta charset="${encoding}"><p>${words}</p>`;
  expect(await decode(iconv.encode(text, encoding))).toBe(text);
});

test.each(['utf-16le', 'utf-16be'])('%s without a mark is told from the text', async (encoding) => {
  for (const text of [TEXTS[0], TEXTS.at(-1), STORY]) {
    expect(await decode(iconv.encode(text, encoding))).toBe(text);
  }
});

test('a UTF-8 file with a damaged byte gets a warning with the remedy', async () => {
  const warn = vi.fn();
  await decodeText('a.html', Buffer.concat([Buffer.from('<p>Grüße'), Buffer.of(0xff)]), warn);
  expect(warn.mock.calls).toEqual([['a.html', expect.stringMatching(/not UTF-8.*save it as/)]]);
});

test.each(['BMX, Bären', 'OTTO UND DER MOND', 'MZ', 'ID3 tags'])(
  'a text that begins like a binary format is still text: %s',
  async (text) => {
    expect(await decodeText('tags.txt', Buffer.from(text), () => {})).toBe(text);
  },
);
