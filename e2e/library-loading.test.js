import { cpSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeRealisticBook } from '../bench/library/book.js';
import { root } from '../tooling/packages.js';
import { button, dialog, expectTab, link, openBook, press, test } from './support/library.js';
import { DESKTOP, expect, PHONE } from './support/test.js';

/** In bytes, with text gzipped. */
const CEILING = 240_000;

test('a real book opens within its ceiling before the first scroll', async ({
  browser,
  author,
}) => {
  // Small pictures later in the book weigh on book.json as large ones do, and take less making.
  const folder = path.join(author.books, 'Long');
  await writeRealisticBook(folder, { chapters: 10, pictures: 83, scale: 0.1 });
  await writeRealisticBook(path.join(author.books, '../large'), { pictures: 9 });
  cpSync(path.join(author.books, '../large/images'), path.join(folder, 'images'), {
    recursive: true,
  });
  author.build();

  for (const [name, device] of [
    ['phone', { ...PHONE, deviceScaleFactor: 3 }],
    ['desktop', { ...DESKTOP, deviceScaleFactor: 2 }],
  ]) {
    const page = await browser.newPage(device);
    const bodies = [];
    page.on('response', (response) =>
      bodies.push(response.body().then((body) => [response.url(), body])),
    );
    await openBook(page, `${author.url}books/Long/index.html`);
    await page.waitForLoadState('networkidle');
    const files = (await Promise.all(bodies)).filter(([url]) => url.startsWith('http'));
    const sum = (weigh) => files.reduce((all, [url, body]) => all + weigh(body, url).length, 0);
    const raw = sum((body) => body);
    const zipped = sum((body, url) => (/\.(webp|woff2)$/.test(url) ? body : gzipSync(body)));
    console.log(`\nA book opens on a ${name} in ${raw} bytes, or ${zipped} with text gzipped.`);
    const listing = files.map(([url, body]) => `${url} ${body.length}`).join('\n');
    expect(zipped, listing).toBeLessThan(CEILING);

    const pictures = page.getByRole('tabpanel').locator('img');
    const isLoaded = (img) => img.complete && img.currentSrc.endsWith('.webp');
    expect(await pictures.first().evaluate((cover) => cover.naturalWidth)).toBeGreaterThan(0);
    const height = () => page.evaluate(() => document.documentElement.scrollHeight);
    const before = await height();
    await pictures.last().scrollIntoViewIfNeeded();
    await expect.poll(() => pictures.last().evaluate(isLoaded)).toBe(true);
    expect(await height()).toBe(before);
    await page.close();
  }
});

test.describe('offline', () => {
  test.use({ ...PHONE, serviceWorkers: 'allow' });

  async function setKept(page, isKept) {
    await button(page, 'Reading settings').tap();
    await page.getByRole('switch', { name: 'Keep for offline reading' }).setChecked(isKept);
    await expect(page.getByText('This book opens without a connection.')).toHaveCount(
      Number(isKept),
    );
    await page.evaluate(() => navigator.serviceWorker.ready);
    await press(page, 'Escape');
    // Closing goes back one entry, which would cut short a `goto`.
    await page.waitForFunction(() => !history.state.parlourDepth);
  }

  test('a kept book reads, sings, searches and plays with the server gone', async ({
    page,
    author,
  }) => {
    const sample = path.join(root, 'apps/reader/sample/books/Fireside_Tales');
    cpSync(
      path.join(sample, 'The_Lighthouse_in_the_Turnips'),
      path.join(author.books, 'Licht & é'),
      { recursive: true },
    );
    author.write({ 'Other/a.html': '<p>Not kept.</p>' });
    author.build();
    await openBook(page, `${author.url}books/Licht & é/`);
    await setKept(page, true);
    author.unplug();

    await page.goto(author.url);
    await expect(page.getByText('Kept offline')).toHaveCount(1);
    await link(page, 'Other').tap();
    await expect(page.getByText('You are offline')).toBeVisible();
    await link(page, 'Library').tap();
    await link(page, 'Continue Reading').tap();
    await page.getByRole('tab', { name: 'The Marsh' }).tap();
    await expect(page.getByRole('gridcell')).toHaveCount(64);
    const range = await page.evaluate(async () => {
      const response = await fetch('song.mp3', { headers: { range: 'bytes=10-19' } });
      return [response.status, (await response.blob()).size];
    });
    expect(range).toEqual([206, 10]);
    await button(page, 'Slideshow').tap();
    await expect
      .poll(() => page.locator('audio').evaluate((audio) => audio.currentTime))
      .toBeGreaterThan(0);
    const picture = dialog(page, 'Slideshow').getByRole('img');
    await expect.poll(() => picture.evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
    await press(page, 'Escape', '/', 's', 'e', 'a', 'w', 'e', 'e', 'd');
    await link(dialog(page, 'Search this book'), /seaweed/).tap();
    await expectTab(page, 'All Safely In');
    await page.getByRole('tab', { name: 'Contents' }).tap();
    await page.getByRole('button', { name: /Word Cloud/ }).tap();
    await expect(page.getByRole('option').first()).toBeVisible();
  });

  test('a copy that the reader leaves half way is finished by the hub', async ({
    page,
    context,
    author,
  }) => {
    author.write({ 'Book/a.html': '<h1>One</h1><p>Start.</p><h1>Two</h1><p>End.</p>' });
    author.build();
    await openBook(page, `${author.url}books/Book/`);
    await context.route('**/assets.json', () => {}, { times: 1 });
    await button(page, 'Reading settings').tap();
    await page.getByRole('switch', { name: 'Keep for offline reading' }).tap();
    await expect(page.getByText('If you leave, it carries on')).toBeVisible();
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
    await page.goto(author.url);
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    await expect(page.getByText('“Book” now opens without a connection.')).toBeVisible();
    await expect(page.getByText('Kept offline')).toBeVisible();
    author.unplug();
    await openBook(page, `${author.url}books/Book/#chapter=2`);
    await expect(page.getByText('End.')).toBeVisible();
  });

  test('a copy follows a new edition, and can be given up', async ({ page, author }) => {
    const publish = (text) => {
      author.write({ 'Book/a.html': `<h1>One</h1><p>Start.</p><h1>Two</h1><p>${text}</p>` });
      author.build();
    };
    const copies = () => page.evaluate(() => caches.keys());
    publish('First edition.');
    await openBook(page, `${author.url}books/Book/#chapter=2`);
    await setKept(page, true);
    const [first] = await copies();
    publish('Second edition.');
    await page.reload();
    await expect(page.getByText('Second edition.')).toBeVisible();
    await expect.poll(copies).toEqual([expect.not.stringContaining(first)]);
    author.unplug();
    await page.reload();
    await expect(page.getByText('Second edition.')).toBeVisible();
    await setKept(page, false);
    await expect.poll(copies).toEqual([]);
    await button(page, 'Reading settings').tap();
    await page.getByRole('switch', { name: 'Keep for offline reading' }).tap();
    await expect(page.getByText('The book could not be saved.')).toBeVisible();
  });
});
