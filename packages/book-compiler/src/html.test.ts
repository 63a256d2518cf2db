import fc from 'fast-check';
import { parse, serializeOuter } from 'parse5';
import { expect, test } from 'vitest';
import { parseHtml } from './html.ts';

const LONG = 'The ferryman said; it was far - too late 😀 to cross';
const PIECES = [
  ...[LONG, ` ${LONG} `, ' '.repeat(40), '\n', ';', '>', '<', '"', "'", '&amp;', '&eacute', '&'],
  ...'p b a pre table tr td ul li style textarea select svg'
    .split(' ')
    .flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...[`<b style="a:b;${LONG}">`, `<a title='>${LONG}'>`, `<!-- ;${LONG} -->`, `<!-- >${LONG}--!>`],
];

const withoutComments = (body) => serializeOuter(body).replace(/<!--.*?-->/gs, '');

test('setting long stretches aside changes nothing in the tree', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: 'max' }), (pieces) => {
      // A bare "<" before a word would open a tag of made-up names.
      const html = pieces.join('').replace(/<(?=T)/g, '< ');
      const body = parse(html)
        .childNodes.at(-1)
        .childNodes.find(({ tagName }) => tagName === 'body');
      expect(withoutComments(parseHtml('a', html).body)).toBe(withoutComments(body));
    }),
    { numRuns: 1000 },
  );
});
