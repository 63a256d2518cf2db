import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { booksOn } from '../packages/book/dist/index.js';
import { checksEpubs, epubcheck } from '../tooling/programs/epubcheck.js';
import {
  button,
  CLOUD,
  expectTab,
  LIGHTHOUSE,
  link,
  openBook,
  stored,
  test,
} from './support/library.js';
import { ARCADE, expect, expectAccessible, PHONE } from './support/test.js';

const json = (...parts) => JSON.parse(readFileSync(path.join(...parts), 'utf8'));

test.use(PHONE);

for (const [name, isFromDisk, javaScriptEnabled] of [
  ['with no script', false, false],
  ['from disk', true, true],
]) {
  test(`${name}, links lead from the hub through every chapter to the next book`, async ({
    browser,
    arcade,
  }) => {
    const page = await browser.newPage({ ...PHONE, javaScriptEnabled });
    await page.goto(`${isFromDisk ? `${pathToFileURL(ARCADE)}/` : arcade}library/index.html`);
    await expect(page.getByRole('heading', { name: 'Fireside Tales' }).last()).toBeVisible();
    await link(page, 'The Lighthouse in the Turnips').click();
    await expect(page.getByText('When they built Long Agnes')).toHaveCSS('font-size', '19px');
    const { chapters } = json(ARCADE, LIGHTHOUSE, 'search.json');
    for (const { title, blocks } of chapters.slice(1)) {
      await link(page, /^Next chapter/).click();
      await expect(page).toHaveTitle(`${title} · The Lighthouse in the Turnips`);
      await expect(page.getByRole('article')).toContainText(blocks.find(Boolean).slice(0, 30));
      const picture = page.getByRole('article').getByRole('img').first();
      await picture.scrollIntoViewIfNeeded();
      await expect.poll(() => picture.evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
    }
    await expect(page.getByRole('heading', { name: 'The End' })).toBeVisible();
    if (javaScriptEnabled) {
      await expectAccessible(page);
    }
    await link(page, 'Fundsache Wölkchen').click();
    await link(page, 'Inhalt').click();
    await link(page, 'Druckfassung').click();
    await expect(page.getByRole('main')).toContainText(
      json(ARCADE, CLOUD, 'book.json').chapters.at(-1).title,
    );
    await page.close();
  });
}

test('a book opens on its cover, a chapter’s page opens the reader there, and the end leads on', async ({
  page,
}) => {
  const { chapters, epub } = json(ARCADE, LIGHTHOUSE, 'book.json');
  await openBook(page, LIGHTHOUSE);
  await expect(page.locator('img[src$="cover.jpg"]')).toBeInViewport({ ratio: 1 });
  await expect(
    page.getByRole('tabpanel').getByText('The Lighthouse in the Turnips').filter({ visible: true }),
  ).toBeInViewport();

  await openBook(page, LIGHTHOUSE + chapters[1].page);
  await expectTab(page, chapters[1].title);
  expect((await page.locator('[data-at="0"]').boundingBox()).y).toBeLessThan(659 / 2);
  await page.getByRole('tab', { name: chapters.at(-1).title }).tap();
  await expect(page).toHaveURL(new RegExp(`/index.html#chapter=${chapters.length}$`));
  await page.goBack();
  await expectTab(page, chapters[1].title);
  await page.goForward();
  const download = page.waitForEvent('download');
  await link(page, 'Download EPUB').tap();
  expect((await download).suggestedFilename()).toBe(epub);
  await link(page, /Next on this shelf/).tap();
  await expect(page).toHaveTitle('Fundsache Wölkchen');
});

test('an author’s look applies, and the reader’s settings outrank it', async ({ page, author }) => {
  author.write({
    'meta.json': '{ "accent": "#0a5c36", "typeface": "clear" }',
    'style.css': 'h2 { text-transform: uppercase }',
    'Book/style.css': 'p { letter-spacing: 1px }',
    'Book/a.html':
      '<h1>One</h1><p style="text-align:justify">Words to <a href="https://example.org/">set</a>.</p>',
  });
  author.build();
  await openBook(page, `${author.url}books/Book/#chapter=1`);
  const text = page.getByText('Words to');
  await expect(link(page, /^set$/)).toHaveCSS('color', 'rgb(10, 92, 54)');
  await expect(page.getByRole('heading', { name: 'One' })).toHaveCSS('text-transform', 'uppercase');
  await expect(text).toHaveCSS('letter-spacing', '1px');
  await expect(text).toHaveCSS('font-family', /Atkinson/);
  await expect(text).toHaveCSS('text-align', 'start');
  await button(page, 'Reading settings').tap();
  for (const name of ['Serif', 'Loose', 'Justified']) {
    await page.getByRole('radio', { name, exact: true }).check();
  }
  await expect(text).toHaveCSS('font-family', /Literata/);
  await expect(text).toHaveCSS('line-height', '37.05px');
  await expect(text).toHaveCSS('text-align', 'justify');
});

test('a page whose script fails stays readable, and offers to try again', async ({ page }) => {
  await page.route('**/assets/index-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('library/');
  await expect(link(page, 'Overdue')).toBeVisible();
  await link(page, 'Try again').tap();
  await expect(page.getByRole('searchbox')).toBeVisible();
  const manifest = await page
    .locator('link[rel=manifest]')
    .evaluate(async ({ href }) => (await fetch(href)).json());
  expect(manifest.name).toBe('The Parlour Library');
  expect((await page.request.get(`library/${manifest.icons[0].src}`)).ok()).toBe(true);
});

test('every sample book’s EPUB passes epubcheck', async () => {
  test.skip(!checksEpubs(), 'epubcheck is not installed.');
  test.setTimeout(240_000);
  const books = path.join(ARCADE, 'library/books');
  for (const { path: place } of booksOn(json(books, 'manifest.json'))) {
    const { epub } = json(books, place, 'book.json');
    expect(await epubcheck(path.join(books, place, decodeURIComponent(epub))), place).toBe('');
  }
});

test.describe('a site of version 1', () => {
  test.use({ serviceWorkers: 'allow' });

  test('opens in this reader with its bookmark and offline copy, before and after a rebuild', async ({
    page,
    author,
  }) => {
    const old = JSON.parse(
      readFileSync(new URL('fixtures/library-v1.json', import.meta.url), 'utf8'),
    );
    author.write({ 'Ferry/Ferry.html': old.manuscript });
    author.build();
    const front = path.join(author.out, 'books/Ferry/index.html');
    const html = readFileSync(front, 'utf8').replace(/<div id="root">.*<\/script>/s, old.pageBody);
    rmSync(path.join(author.out, 'books/Ferry/read-the-quay.html'));
    Object.entries({ ...old.files, 'books/Ferry/index.html': html }).forEach(([name, text]) =>
      writeFileSync(path.join(author.out, name), text),
    );

    await page.goto(author.url);
    await page.evaluate(async (files) => {
      const folder = `${location.pathname}books/Ferry/`;
      const bookmark = { index: 2, title: 'The Crossing', ts: 1 };
      localStorage.reading_progress = JSON.stringify({ [`${folder}index.html`]: bookmark });
      const { version } = JSON.parse(files['books/Ferry/book.json']);
      const copy = await caches.open(`parlour-book:1 ${folder} ${version}-index-earlier.js`);
      await copy.addAll(
        JSON.parse(files['books/Ferry/offline.json']).files.map((file) => folder + file),
      );
      await copy.put(`${folder}offline.json`, new Response());
    }, old.files);
    await page.reload();
    await expect(page.getByText('Kept offline')).toBeVisible();

    for (const isRebuilt of [false, true]) {
      const [before] = await page.evaluate(() => caches.keys());
      if (isRebuilt) {
        author.build();
      }
      await openBook(page, `${author.url}books/Ferry/index.html`);
      await expect(page.getByText('We rowed.')).toBeVisible();
      await expect
        .poll(() => page.evaluate(() => caches.keys()))
        .toEqual([expect.not.stringContaining(before)]);
    }
    author.unplug();
    await openBook(page, `${author.url}books/Ferry/read-the-quay.html`);
    await expect(page.getByText('We waited.')).toBeVisible();
    expect(Object.values(await stored(page, 'reading_progress'))).toMatchObject([
      { title: 'The Crossing' },
    ]);
  });
});
