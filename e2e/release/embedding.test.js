import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { startServer } from '../../apps/server/src/fixtures/process.js';
import { readPackage, root } from '../../tooling/packages.js';
import { serveFiles } from '../support/file-server.js';
import { expectTab, link } from '../support/library.js';
import { button, cell, cellsThatAre } from '../support/minesweeper.js';
import { ARCADE, expect, test } from '../support/test.js';
import { COMMANDS, createApp, install, LIBRARIES, run, serve } from './apps.js';
import { leaks } from './leaks.js';
import { codeBlocks } from './markdown.js';
import { playEveryGame, watchConsole } from './tour.js';

const COMPONENT_BUDGET = 81_000;
const { devDependencies: versions } = readPackage(root);
const { code: MANUALS_POLICY } = codeBlocks(path.join(root, 'docs/embedding.md')).find(
  ({ language }) => language === 'http',
);

const setPolicy = (page, policy) =>
  page.route('**/*.html', async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), 'Content-Security-Policy': policy.trim() };
    await route.fulfill({ response, headers });
  });

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

for (const react of [versions.react, '18.3.1']) {
  test.describe(`installed in a Vite app on React ${react}`, () => {
    let site, server, built, complaints;

    test.beforeAll(async () => {
      test.setTimeout(600_000);
      site = createApp('e2e/site');
      const others = [`react@${react}`, `react-dom@${react}`, 'i18next', 'react-i18next'];
      const tools = ['vite', '@vitejs/plugin-react'];
      await install(site, ...LIBRARIES, ...COMMANDS, ...others, ...tools);
      built = await run(site, 'node', 'build.js');
      cpSync(path.join(ARCADE, 'library'), path.join(site, 'dist/library'), { recursive: true });
      server = await serveFiles(path.join(site, 'dist'));
    });

    test.afterAll(() => server?.close());

    test.beforeEach(({ page }) => {
      complaints = watchConsole(page);
    });

    test.afterEach(() => expect(complaints).toEqual([]));

    const open = (page, name) =>
      page.goto(`${server.url}${name}.html`, { waitUntil: 'networkidle' });

    test('it builds and renders on a server without a warning, within its budget', () => {
      const added = JSON.parse(built.stdout);
      console.log(`\n<Minesweeper /> adds to React ${react}, in gzipped bytes: ${built.stdout}`);
      expect(added.script).toBeLessThanOrEqual(COMPONENT_BUDGET);
      expect(added.firstLoad).toBeLessThanOrEqual(COMPONENT_BUDGET);
      expect(built.stderr).toBe('');
      const entry = path.join(site, 'node_modules/@parlour/minesweeper-react/dist/index.js');
      expect(readFileSync(entry, 'utf8')).toMatch(/^"use client";/);
      const html = readFileSync(path.join(site, 'dist/plain.html'), 'utf8');
      expect(html.match(/role="gridcell"/g)).toHaveLength(198);
    });

    test('one page plays every game and reads a book under the manual’s policy, and leaves the site’s i18next alone', async ({
      page,
    }) => {
      await setPolicy(page, MANUALS_POLICY);
      await playEveryGame(page, `${server.url}everything.html`);
      expect(
        await page.evaluate(() => [window.hostsI18n.language, window.hostsI18n.store.data]),
      ).toEqual(['fr', { fr: { translation: { start: 'Commencer' } } }]);
    });

    test('under the strictest policy, Minesweeper has its size before it hydrates', async ({
      page,
    }) => {
      await setPolicy(page, "default-src 'self'");
      const places = () => boxesOf(page.locator('#root, [role=grid]'));
      for (const [name, width, height] of [
        ['plain', 1440, 900],
        ['plain', 393, 659],
        ['beginner', 1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
        await open(page, name);
        const fromServer = await places();
        await page.unroute('**/*.js');
        await open(page, name);
        await expect(page.locator('[data-unmeasured]')).toHaveCount(0);
        expect(await places()).toEqual(fromServer);
      }
      await cell(page, 1, 1).click({ button: 'right' });
      await expect(cellsThatAre(page, 'flagged')).toHaveCount(1);
    });

    test('the other games hydrate to the same look under it', async ({ page }) => {
      const places = () => boxesOf(page.locator('.parlour [style]'));
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await open(page, 'dealt');
      const usual = await places();
      await setPolicy(page, "default-src 'self'");
      await open(page, 'dealt');
      await expect.poll(places).toEqual(usual);
      // The browser reports the server's style attributes, as the manual says.
      complaints = complaints.filter((text) => !/inline style/.test(text));
    });

    test('the site’s styles and ours do not reach each other', async ({ page }) => {
      await open(page, 'everything');
      await page.getByTestId('Book').getByRole('tabpanel').waitFor();
      for (const name of ['Pairs', 'Rithmomachia']) {
        await button(page.getByTestId(name), 'Start').click();
        await expect(button(page.getByTestId(name), 'Start')).toHaveCount(0);
      }
      expect(await page.evaluate(leaks)).toEqual([]);
    });

    if (react !== versions.react) {
      test('so does Vite’s development server, which bundles packages in its own way', async ({
        page,
      }) => {
        cpSync(path.join(ARCADE, 'library'), path.join(site, 'public/library'), {
          recursive: true,
        });
        const vite = await serve(site, [
          'node_modules/vite/bin/vite.js',
          '--host',
          '127.0.0.1',
          '--port',
          '0',
        ]);
        try {
          await playEveryGame(page, vite.url);
        } finally {
          await page.close();
          await vite.stop();
        }
      });
    }

    test('it plays with no props, resumes, and ignores the site’s styles and keys', async ({
      page,
    }) => {
      await open(page, 'plain');
      await cell(page, 5, 5).click();
      await page.getByRole('textbox').press('F2');
      await page.reload();
      await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
      expect(await button(page, 'Options').boundingBox()).toMatchObject({ width: 44, height: 44 });
      await expect(button(page, 'Refresh')).toHaveCount(0);
      await button(page, 'Options').click();
      await expect(button(page, 'Play')).toHaveCSS('text-transform', 'none');
    });

    test('two copies share nothing, and only the first is saved', async ({ page }) => {
      await open(page, 'twice');
      const [first, second] = await page.getByRole('grid').all();
      await cell(first, 1, 1).click({ button: 'right' });
      await cell(second, 5, 5).click();
      await expect(cellsThatAre(first, 'covered')).toHaveCount(197);
      await page.keyboard.press('F2');
      await cell(second, 2, 2).click({ button: 'right' });
      await page.reload();
      await expect(cellsThatAre(first, 'flagged')).toHaveCount(1);
      await expect(cellsThatAre(second, 'covered')).toHaveCount(198);
    });

    test('config, locale, theme and onFinish apply, beside another save', async ({ page }) => {
      const finishes = [];
      page.on(
        'console',
        (message) => message.text().includes('winners') && finishes.push(message.text()),
      );
      await open(page, 'plain');
      await cell(page, 5, 5).click();
      await open(page, 'given');
      await expect(page.getByRole('grid', { name: 'Minenfeld' })).toHaveCSS('color-scheme', 'dark');
      await page.getByRole('gridcell').first().click();
      await expect(page.getByRole('status')).toContainText('Gewonnen');
      await open(page, 'given');
      await expect(button(page, 'Voriger Zug')).toBeVisible();
      expect(finishes).toEqual(['{"winners":[0]}']);
      await open(page, 'plain');
      await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
    });

    test('a null save key stores nothing', async ({ page }) => {
      await open(page, 'unsaved');
      await button(page, 'Options').click();
      await page.getByRole('tab', { name: 'Controls' }).click();
      await page.getByRole('slider', { name: 'Hold time' }).fill('200');
      await button(page, 'Play').click();
      await cell(page, 5, 5).click();
      await expect(page.getByRole('grid')).toHaveCSS('--pl-hold', '200ms');
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    });

    test('the memory games and the abacus play with no provider', async ({ page }) => {
      await open(page, 'pairs');
      await button(page, 'Start').click();
      await page.getByRole('button', { name: 'face down, number' }).first().click();
      await page.reload();
      await expect(page.getByRole('button', { name: /^Card \d+: \d+$/ })).toBeVisible();
      await open(page, 'quiz');
      await button(page, 'Start').click();
      await expect(page.getByRole('textbox', { name: 'Type a number' })).toBeFocused();
      await open(page, 'abacus');
      await page.getByRole('spinbutton', { name: 'Ones rod' }).press('ArrowUp');
      await expect(page.getByRole('group')).toHaveAccessibleName('Abacus showing 41');
    });

    test('Minesweeper deals and hints in its worker', async ({ page }) => {
      await open(page, 'fair');
      expect(page.workers()).toEqual([]);
      await cell(page, 5, 5).click();
      await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
      await button(page, 'Hint').click();
      await button(page, 'Help me').click();
      await expect(button(page, 'Show the move')).toBeVisible();
      expect(page.workers()).toHaveLength(1);
    });

    test('Rithmomachia thinks in its worker, and opens its guide', async ({ page }) => {
      await open(page, 'rithmomachia');
      await page.getByRole('radio', { name: 'Computer' }).check();
      await page.getByRole('radio', { name: 'Black' }).check();
      await button(page, 'Start').click();
      await expect(page.getByRole('status')).toContainText('Your move. White played');
      expect(page.workers()).toHaveLength(1);
      await button(page, 'Guide').click();
      await expect(page.getByRole('tab', { name: 'Harmony' })).toHaveCSS('text-transform', 'none');
      await expect(button(page, 'Open in a new window')).toHaveCount(0);
      await page.keyboard.press('Escape');
      await expect(button(page, 'Guide')).toBeFocused();
    });

    for (const name of ['modal', 'shadow']) {
      test(`inside the site’s ${name}, a guide opens on top, styled and themed`, async ({
        page,
      }) => {
        await open(page, name);
        await button(page, 'Start').click();
        await button(page, 'Guide').click();
        await page.getByRole('tab', { name: 'Pieces' }).click();
        await page.keyboard.press('ArrowRight');
        const shown = page.getByRole('tab', { name: 'Capture', selected: true });
        await expect(shown).toBeFocused();
        await expect(shown).toHaveCSS('background-color', 'rgb(170, 0, 90)');
        await page.keyboard.press('Escape');
        await expect(shown).toBeHidden();
        await expect(button(page, 'Guide')).toBeFocused();
        await button(page, 'Menu').click();
        await expect(button(page, 'Close')).toBeVisible();
      });
    }

    test('the installed server hosts a room for the site', async ({ page, request }) => {
      const cli = path.join(site, 'node_modules/parlour-server/dist/cli.js');
      const args = ['--data', path.join(site, 'data'), '--allow-origin', server.url];
      const rooms = await startServer(args, { cli });
      try {
        expect((await request.get(`${rooms.url}/arcade/minesweeper`)).ok()).toBe(true);
        await page.addInitScript((url) => (window.roomServer = url), rooms.url);
        await open(page, 'rooms');
        await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
        await button(page, 'Open a room').click();
        await page.getByRole('radio', { name: 'Minesweeper' }).click();
        await button(page, 'Set up Minesweeper').click();
        await button(page, 'Play').click();
        await cell(page, 5, 5).click();
        await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
        await page.close();
      } finally {
        await rooms.stop();
      }
    });

    test('magic combat plays on its own', async ({ page }) => {
      await open(page, 'combat');
      await button(page, 'Storm, double-edged').click();
      await button(page, 'Attack').click();
      await expect(page.getByRole('alertdialog', { name: 'Victory' })).toBeVisible();
    });

    test('a library opens its books in its own box, and leaves the page alone', async ({
      page,
    }) => {
      await open(page, 'library');
      await link(page, 'Fireside Tales').click();
      await link(page, 'The Lighthouse').click();
      await expect(page.getByRole('tabpanel')).toBeFocused();
      await page.getByRole('textbox').pressSequentially('scope');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await page.getByRole('tab', { name: 'The Marsh' }).click();
      await expect(page.getByText('Ask the frogs')).toHaveCSS('margin-left', '0px');
      await cell(page, 4, 4).click();
      await expect(cell(page, 4, 4)).toHaveAccessibleName(/empty/);
      await link(page, 'Back to the library').click();
      await link(page, 'Continue Reading').click();
      await expect(cell(page, 4, 4)).toBeInViewport();
      await expect(page).toHaveURL(`${server.url}library.html`);
      await expect(page).toHaveTitle('A host site');
    });

    test('the installed command builds a book, which is cleaned again on another origin', async ({
      page,
    }) => {
      await run(site, 'npx', '--no', 'parlour-books', 'init', 'mine');
      await run(site, 'npx', '--no', 'parlour-books', 'build', 'mine/books', '--out', 'mine/site');
      const other = await serveFiles(path.join(site, 'mine/site'));
      await page.goto(other.url);
      await page.getByRole('heading', { level: 2 }).getByRole('link').first().click();
      await expect(page.getByRole('tabpanel')).toBeFocused();

      const url = page.url();
      await page.route('**/chapter-1.html', async (route) => {
        const response = await route.fetch();
        const added = `<p onclick="alert(1)" style="position:fixed">Added <img src="//localhost:1/a.png"><a href="javascript:alert(1)">link</a></p>`;
        const isOthers = route.request().url().startsWith(other.url);
        await route.fulfill({ response, body: (await response.text()) + (isOthers ? added : '') });
      });
      await page.addInitScript((book) => (window.bookUrl = book), url);
      await open(page, 'books');
      const [theirs, ours] = await page.locator('.parlour-book').all();
      expect(await theirs.getByText('Added').evaluate((p) => p.outerHTML)).toMatch(
        /^<p data-at="\d+" dir="auto">Added <img><a>link<\/a><\/p>$/,
      );
      await expect(page.locator('body')).toBeFocused();
      await button(ours, 'Nächstes Kapitel').first().click();
      await page.keyboard.press('Tab');
      await expectTab(ours, 'The Marmalade Lion');
      await expect(theirs.getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
      await theirs.getByRole('button', { name: /Enlarge picture 1/ }).click();
      const picture = page.getByRole('dialog').getByRole('img');
      await expect.poll(() => picture.evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);
      other.close();
    });

    test('a bad config is explained', async ({ page }) => {
      await open(page, 'refused');
      await expect(page.getByRole('alert')).toContainText('too many mines');
    });

    test('the game keeps inside a small container', async ({ page }) => {
      await open(page, 'boxed');
      const box = await page.locator('#root > div').boundingBox();
      const flag = await button(page, 'Flag mode').boundingBox();
      expect(flag.x + flag.width).toBeLessThanOrEqual(box.x + box.width);
      expect(flag.y + flag.height).toBeLessThanOrEqual(box.y + box.height);
    });

    test('the site’s i18next sets the language and overrides text', async ({ page }) => {
      await open(page, 'i18n');
      await button(page, 'Deutsch').click();
      await expect(button(page, 'Von vorn')).toBeVisible();
      await expect(button(page, 'Optionen')).toBeVisible();
    });
  });
}
