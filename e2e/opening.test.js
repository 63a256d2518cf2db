import { button, cell } from './support/minesweeper.js';
import { expect, PHONE, test } from './support/test.js';

test.use(PHONE);

/** Holds back every script until the function that it gives is called. */
async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

const ROUTES = {
  '': '.arcade-tile',
  'arcade/minesweeper/': '[role=grid]',
  'arcade/memory-pairs/': '[role=radiogroup]',
  'arcade/rithmomachia/guide/': '[role=tabpanel]',
  'settings/': '[role=radiogroup]',
};

test('each route shows before its script, in the chosen language and theme, and then stays put', async ({
  page,
}) => {
  await page.addInitScript(() =>
    localStorage.setItem(
      'parlour:arcade',
      JSON.stringify({ format: 1, value: { language: 'de', theme: 'dark' } }),
    ),
  );
  // A font that arrives is another matter than the script.
  await page.route('**/*.woff2', (route) => route.abort());
  for (const [route, selector] of Object.entries(ROUTES)) {
    const release = await holdScripts(page);
    await page.goto(route, { waitUntil: 'commit' });
    const part = page.locator(selector).first();
    await expect(part).toBeVisible();
    await expect(part).toHaveCSS('color-scheme', 'dark');
    expect(await part.evaluate((element) => element.closest('[lang]').lang)).toBe('de');
    const before = await part.boundingBox();
    release();
    await expect(page.locator('#first-screen')).toHaveCount(0);
    expect(await part.boundingBox(), route).toEqual(before);
  }
});

test('a route asks for all its scripts at once', async ({ page }) => {
  for (const route of Object.keys(ROUTES)) {
    await page.goto(route, { waitUntil: 'networkidle' });
    const { listed, fetched } = await page.evaluate(() => ({
      listed: document.body.dataset.modules.split(' '),
      fetched: performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /assets\/.*\.(js|css)$/.exec(name)?.[0] ?? []),
    }));
    // Sound follows once the game is there.
    expect(new Set(fetched.filter((file) => !/(sounds|cues)-/.test(file))), route).toEqual(
      new Set(listed),
    );
  }
});

test('a tile leads to its game before the script is there', async ({ page, arcade }) => {
  await holdScripts(page);
  await page.goto('', { waitUntil: 'commit' });
  await expect(page.getByRole('link', { name: 'Memory Pairs' })).toHaveAttribute(
    'href',
    `${arcade}arcade/memory-pairs`,
  );
});

test('a script that fails to arrive is said to, and can be asked for again', async ({ page }) => {
  await page.route('**/index-*.js', (route) => route.abort());
  await page.goto('arcade/minesweeper/');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unroute('**/index-*.js');
  await page.getByRole('link', { name: 'Try again' }).click();
  await cell(page, 5, 5).click();
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
});

test('a screen that a deploy has taken away offers a reload, which keeps the game', async ({
  page,
}) => {
  await page.goto('arcade/minesweeper/');
  await cell(page, 5, 5).click();
  await page.route('**/options-*.js', (route) => route.fulfill({ status: 404 }));
  await button(page, 'Options').click();
  await expect(page.getByRole('alert')).toContainText('may have been updated');
  await page.unroute('**/options-*.js');
  await button(page, 'Reload').click();
  await page.waitForURL(/\?v=\d+/);
  await expect(
    page.locator('#root').getByRole('gridcell', { name: /empty/ }).first(),
  ).toBeVisible();
});
