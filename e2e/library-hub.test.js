import { readFileSync } from 'node:fs';
import {
  button,
  CLOUD,
  expectTab,
  LIGHTHOUSE,
  link,
  openBook,
  OVERDUE,
  stored,
  test,
} from './support/library.js';
import { test as withServer } from './support/rooms.js';
import { expect, expectAccessible, PHONE } from './support/test.js';

const titles = (page) => page.getByRole('main').getByRole('heading', { level: 2 });
const resume = (page) => page.getByRole('region', { name: 'Continue Reading' });

test('the arcade leads to a shelf and a book, and the way back is the same', async ({ page }) => {
  await page.goto('');
  await link(page, 'Library').click();
  await expect(titles(page)).toHaveText([
    'Fireside Tales',
    'Overdue',
    'The Night the Moon Fell In',
  ]);
  await expect(resume(page)).toHaveCount(0);
  await link(page, 'Fireside Tales').click();
  await expect(page).toHaveURL(/library\/\?path=Fireside_Tales$/);
  await expect(page.getByText('Parlour · German')).toBeVisible();
  await link(page, 'The Lighthouse in the Turnips').click();
  await expect(page).toHaveTitle('The Lighthouse in the Turnips');
  await page.getByRole('tab', { name: 'The Sea' }).click();
  await link(page, 'Back to the library').click();

  const breadcrumbs = page.getByRole('navigation', { name: 'Breadcrumbs' });
  await expect(breadcrumbs.getByRole('link')).toHaveText(['Library', 'Fireside Tales']);
  await link(breadcrumbs, 'Library').click();
  await expect(resume(page)).toContainText('The Lighthouse in the Turnips The Sea');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fireside Tales');
  await link(resume(page), 'Continue Reading').click();
  await expectTab(page, 'The Sea');
  await page.goto('library/');
  await link(page, 'Home').click();
  await expect(link(page, 'Minesweeper')).toBeVisible();
});

test('the newest bookmark is featured, refreshed on pageshow, and cleared', async ({ page }) => {
  await page.goto('library/');
  await expect(titles(page)).toHaveCount(3);
  const progress = {
    [`/${OVERDUE}`]: { index: 2, title: 'The Marmalade Lion', ts: 5 },
    [encodeURI(`/${CLOUD}index.html`)]: 3,
    '/library/books/Gone/index.html': { index: 1, title: 'One', ts: 9 },
    '/junk': { index: 'many' },
  };
  await page.evaluate((json) => {
    localStorage.reading_progress = json;
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  }, JSON.stringify(progress));
  await expect(resume(page)).toContainText('Overdue The Marmalade Lion');

  await openBook(page, `${CLOUD}index.html`);
  await expect(page.getByRole('tab').nth(3)).toHaveAttribute('aria-selected', 'true');
  expect(await stored(page, 'reading_progress')).toEqual({
    ...progress,
    [encodeURI(`/${CLOUD}index.html`)]: {
      index: 3,
      title: expect.any(String),
      ts: expect.any(Number),
    },
  });
  await page.goBack();
  await expect(resume(page)).toContainText('Fundsache Wölkchen');
  await button(page, 'Clear All').click();
  await expect(resume(page)).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem('reading_progress'))).toBeNull();
});

test('a book reads where storage is blocked', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto('library/');
  await link(page, 'Overdue').click();
  await button(page, 'Next chapter').click();
  await expectTab(page, 'The Oven Newt');
});

test('what version 1 of the reader stored opens whole', async ({ page }) => {
  const fixture = readFileSync(new URL('fixtures/reader-v1.json', import.meta.url), 'utf8');
  await page.goto('library/');
  await page.evaluate(
    (all) =>
      Object.entries(all).forEach(([key, value]) => (localStorage[key] = JSON.stringify(value))),
    JSON.parse(fixture),
  );
  await openBook(page, LIGHTHOUSE);
  await expectTab(page, 'The Sea');
  await expect(page.getByText('The ship paid no attention')).toBeInViewport();
  await expect(page.getByText('The ship paid no attention')).toHaveCSS('font-size', '24px');
  await expect(page.getByRole('slider', { name: 'Lautstärke' })).toHaveValue('0.35');
  await button(page, 'Leseeinstellungen').click();
  for (const name of ['Serifenlos', 'Sepia']) {
    await expect(page.getByRole('radio', { name })).toBeChecked();
  }
  await button(page.getByRole('dialog'), 'Tastenkürzel').click();
  await expect(page.getByRole('switch')).not.toBeChecked();
  await openBook(page, `${OVERDUE}#chapter=2`);
  await page.getByRole('button', { name: /vergrößern/ }).click();
  await expect(page.getByRole('spinbutton')).toHaveValue('5');
  await expect(page.getByRole('img', { name: 'Energie: 8' })).toBeVisible();
  await expect(page.getByText('Besiegt')).toBeVisible();
});

test('a search covers every book, and opens the passage', async ({ page }) => {
  await page.goto('library/');
  const field = page.getByRole('searchbox', { name: 'Search the library' });
  await field.fill('tuffel');
  await expect(page.getByRole('region', { name: 'Fundsache Wölkchen' })).toContainText('Tüffel');
  await field.fill('<b>zebra');
  await expect(page.getByText('Nothing matches “<b>zebra”.')).toBeVisible();
  await field.fill('duck pond vicar');
  await link(page, /milk lorry/).click();
  await expectTab(page, 'All Safely In');
  await expect(page.getByText('The lamp blazed up')).toBeInViewport();
  await page.goBack();
  await expect(field).toHaveValue('duck pond vicar');
});

test('odd names, bare books and missing pages work under a base path', async ({ page, author }) => {
  const shelf = 'C# & 100% é';
  author.write({
    [`${shelf}/what+/a.html`]: '<p>Only <b>one</b> line.</p>',
    [`${shelf}/what+/meta.json`]: '{ "title": "<img src=x> & co", "tags": ["<i>"] }',
  });
  author.build();
  await page.goto(`${author.url}no/such/page`);
  await expect(page.getByRole('alert')).toContainText('not in this library');
  await link(page, shelf.slice(0, 9)).click();
  await link(page, '<img src=x> & co').click();
  await expect(page.getByRole('tabpanel')).toContainText('Only one line.');
  await expect(button(page, 'Slideshow')).toHaveCount(0);
  await page.getByRole('tab', { name: 'Contents' }).click();
  await expect(page.getByRole('tabpanel')).not.toContainText('Loading');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await link(page, 'Back to the library').click();
  await expect(resume(page)).toContainText('<img src=x> & co Contents');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('100%');
});

withServer('a wrong book address shows the hub, which says so', async ({ page, server }) => {
  for (const address of [
    'library/books/Fireside_Tales/Nowhere/',
    'library/books/Gone',
    'library/x',
  ]) {
    expect((await page.goto(`${server.url}/${address}`)).status()).toBe(404);
    await expect(page.getByRole('alert')).toContainText('not in this library');
  }
  await link(page, 'Overdue').click();
  await expectTab(page, 'Intro');
});

test('a long shelf offers its commonest tags, and shows the book just left', async ({
  page,
  author,
}) => {
  for (let number = 10; number < 40; number += 1) {
    author.write({
      [`Book_${number}/a.html`]: '<p>A line.</p>',
      [`Book_${number}/meta.json`]: JSON.stringify({ tags: [`Year ${number - 9}`, 'Zoo'] }),
    });
  }
  author.build();
  await page.goto(author.url);
  const tags = page.getByRole('group', { name: 'Filter by tag' }).getByRole('button');
  await expect(tags).toHaveText([
    ...[1, 2, 3, 4, 5, 6, 7].map((year) => `Year ${year}`),
    'Zoo',
    'All tags…',
  ]);
  await tags.last().click();
  await expect(tags).toHaveCount(32);
  const tile = page.getByRole('link', { name: 'Book 33', exact: true });
  for (const leave of [() => page.goBack(), () => link(page, 'Back to the library').click()]) {
    await tile.click();
    await expect(page.getByRole('tabpanel')).toBeFocused();
    await leave();
    await expect(tile).toBeInViewport();
  }
});

for (const [colorScheme, locale] of [
  ['light', 'en-GB'],
  ['dark', 'de-DE'],
]) {
  test.describe(`on a phone, ${colorScheme}, ${locale}`, () => {
    test.use({ ...PHONE, colorScheme, locale });

    test('the hub meets WCAG 2.2 AA and does not scroll sideways', async ({ page }) => {
      await openBook(page, LIGHTHOUSE);
      for (const search of ['', '?path=Fireside_Tales&tag=Games', '?q=lamp']) {
        await page.goto(`library/${search}`);
        await expect(link(page.getByRole('main'), /Overdue|Lighthouse/)).toBeVisible();
        await page.waitForLoadState('networkidle');
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(393);
      }
    });
  });
}
