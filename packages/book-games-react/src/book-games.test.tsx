import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { BookGames } from './index.ts';

const nothing = { language: 'en', words: {}, paragraphs: [], pictures: [] };
const titles = (html) => Array.from(html.matchAll(/<h3><[^>]+>([^<]+)/g), ([, title]) => title);

test('a server lists the games that a book allows, then the author’s own', () => {
  const html = renderToString(
    <BookGames
      material={{ ...nothing, words: { constructor: 9, straße: 7, tide: 5 } }}
      ownGames={[{ name: '<Quiz>', href: 'contents/quiz/quiz.html' }]}
      locale="de"
    />,
  );
  expect(titles(html)).toEqual(['Wortwolke', 'Anagramme', '&lt;Quiz&gt;']);
  expect(html).toContain('<a href="contents/quiz/quiz.html"');
});

test('a book with nothing to play says so', () => {
  expect(renderToString(<BookGames material={nothing} />)).toContain('just for reading');
});
