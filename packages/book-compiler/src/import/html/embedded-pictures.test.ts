import { expect, test } from 'vitest';
import { extractPictures } from './embedded-pictures.ts';

const DATA = `data:image/png;base64,${btoa('picture')}`;

test.each([
  `<img src="${DATA}">`,
  `<IMG\nSRC = '${DATA}'>`,
  `<img src=${DATA} alt="">`,
  `<img alt="a > b, src='x'" data-src="y" src="${DATA}">`,
])('%s becomes a file', async (page) => {
  const { html, embedded } = extractPictures(page);
  const [[src, file]] = embedded;
  expect(html).toContain(`"${src}"`);
  expect(html).not.toContain('base64');
  expect(String(await file.read())).toBe('picture');
});

test('an address in the text, and a picture in a file, stay as they are', () => {
  const html = `<p>Write &lt;img src="${DATA}"&gt;</p><img src="images/a.png">`;
  expect(extractPictures(html)).toEqual({ html, embedded: new Map() });
});
