import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { serveFiles } from './support/file-server.js';
import { button, cell } from './support/minesweeper.js';
import {
  ARCADE,
  DESKTOP,
  expect,
  expectAccessible,
  PHONE,
  setHidden,
  test,
} from './support/test.js';

const ROUTE_BUDGET = 149_000;

test('the Minesweeper route keeps its budget, and asks no other origin', async ({
  page,
  arcade,
}) => {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto('arcade/minesweeper/');
  await cell(page, 5, 5).click();
  await page.waitForLoadState('networkidle');
  expect(responses.filter((each) => !each.ok() || !each.url().startsWith(arcade))).toEqual([]);
  const scripts = responses.filter((each) => each.url().endsWith('.js'));
  const bodies = await Promise.all(scripts.map((each) => each.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`\n/arcade/minesweeper loads ${bytes} bytes of gzipped script`);
  expect(bytes).toBeLessThanOrEqual(ROUTE_BUDGET);
});

test('the arcade, the library and the tags carry the licences of their fonts', () => {
  const files = readdirSync(ARCADE, { recursive: true }).filter((file) =>
    file.endsWith('licences.txt'),
  );
  expect(files).toHaveLength(3);
  for (const file of files) {
    const text = readFileSync(path.join(ARCADE, file), 'utf8');
    ['## DSEG', '## ALEGREYA'].forEach((heading) => expect(text).toContain(heading));
  }
});

for (const base of ['', '/minesweb', '/a/arcade']) {
  test(`links, deep links and unknown pages work under "${base}/"`, async ({ page }) => {
    const server = await serveFiles(ARCADE, base);
    await page.goto(server.url);
    await page.getByRole('link', { name: 'Minesweeper', exact: true }).click();
    await expect(page).toHaveURL(`${server.url}arcade/minesweeper`);
    await page.reload();
    await expect(page.getByRole('grid')).toBeVisible();
    await page.getByRole('link', { name: 'All games' }).click();
    await expect(page).toHaveURL(server.url);
    for (const unknown of ['no/such/page', 'arcade/chess']) {
      await page.goto(server.url + unknown);
      await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
    }
    await page.goto(`${server.url}library/books/No_Such_Book/`);
    await expect(page).toHaveURL(/\/library\/\?path=/);
    server.close();
  });
}

test('language and theme apply everywhere, and are remembered', async ({ page }) => {
  await page.goto('arcade/minesweeper');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await page.getByRole('link', { name: 'Zurück' }).click();
  await page.reload();
  await expect(page.getByRole('grid', { name: 'Minenfeld' })).toHaveCSS('color-scheme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});

test('a game installs with its own name and icon', async ({ page, request, arcade }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Minesweeper', exact: true }).click();
  await expect(page).toHaveTitle('Minesweeper · Parlour');
  const href = (rel) => page.locator(`link[rel=${rel}]`).evaluate((link) => link.href);
  const manifest = await (await request.get(await href('manifest'))).json();
  expect(new URL(manifest.start_url, arcade).pathname).toBe('/arcade/minesweeper');
  expect(await href('apple-touch-icon')).toContain('minesweeper-180.png');
  for (const icon of [await href('apple-touch-icon'), ...manifest.icons.map(({ src }) => src)]) {
    expect((await request.get(icon)).headers()['content-type']).toBe('image/png');
  }
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test('it plays offline, and leaves other addresses to the server', async ({ page }) => {
    const server = await serveFiles(ARCADE, '/minesweb');
    await page.goto(server.url);
    await controlled(page);
    expect((await page.goto(`${server.url}library/settings`)).fromServiceWorker()).toBe(false);
    await page.waitForURL(/\/library\/\?path=/);
    server.close();
    await page.goto(`${server.url}arcade/minesweeper`);
    await cell(page, 5, 5).click();
    await button(page, 'Refresh').click();
    await page.waitForURL(/\?v=\d+/);
    await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
    await button(page, 'Options').click();
    await expect(page.getByRole('slider', { name: 'Width' })).toBeVisible();
  });

  test('a deep address asks for no file that is missing', async ({ page }) => {
    const server = await serveFiles(ARCADE, '/minesweb');
    for (const route of [
      'arcade/minesweeper',
      'arcade/memory-pairs',
      'arcade/rithmomachia/guide',
    ]) {
      await page.goto(server.url + route);
      const links = await page
        .locator('link[href]')
        .evaluateAll((all) => all.map(({ href }) => href));
      for (const link of links) {
        expect((await fetch(link)).status, link).toBe(200);
      }
      await controlled(page);
    }
    server.close();
  });

  test('out of reach, the library’s tile says so', async ({ page }) => {
    const server = await serveFiles(ARCADE);
    await page.goto(server.url);
    await controlled(page);
    server.close();
    await page.getByRole('link', { name: 'Library' }).click();
    await expect(page.getByRole('alert')).toContainText('The library needs a connection');
    await expect(page).toHaveURL(server.url);
  });

  const ways = {
    refresh: (page) => button(page, 'Refresh').click(),
    async 'the offer on coming back'(page) {
      await setHidden(page, false);
      await button(page, 'Update').click();
    },
  };
  for (const [way, act] of Object.entries(ways)) {
    test(`${way} fetches a new version and keeps the game`, async ({ page }, info) => {
      const site = info.outputPath('site');
      cpSync(ARCADE, site, { recursive: true });
      const server = await serveFiles(site, '/minesweb');
      await page.goto(`${server.url}arcade/minesweeper`);
      await controlled(page);
      await cell(page, 5, 5).click();

      appendFileSync(path.join(site, 'arcade/minesweeper/index.html'), '<p>Second version</p>');
      const worker = path.join(site, 'sw.js');
      writeFileSync(worker, readFileSync(worker, 'utf8').replace(/[0-9a-f]{32}/g, 'second'));
      await act(page);
      await expect(page.getByText('Second version')).toBeAttached();
      await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
      server.close();
    });
  }
});

for (const [name, device] of Object.entries({
  'a phone, dark, in German': { ...PHONE, colorScheme: 'dark', locale: 'de-DE' },
  'a phone on its side, light, in German': {
    ...PHONE,
    viewport: { width: 734, height: 343 },
    locale: 'de-DE',
  },
  'a desktop, light, in English': DESKTOP,
})) {
  test.describe(name, () => {
    test.use(device);
    test('every route meets WCAG 2.2 AA, logs no error and never scrolls sideways', async ({
      page,
    }) => {
      const errors = [];
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.goto('');
      const links = page.getByRole('article').getByRole('link');
      await links.first().waitFor();
      const games = await links.evaluateAll((all) => all.map(({ href }) => href));
      for (const route of [
        '',
        'settings',
        'room',
        'arcade/rithmomachia/guide',
        ...games,
        'nowhere',
      ]) {
        expect(errors, page.url()).toEqual([]);
        await page.goto(route, { waitUntil: 'networkidle' });
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          device.viewport.width,
        );
      }
    });
  });
}
