import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../tooling/packages.js';
import { serveFiles } from '../support/file-server.js';
import { link } from '../support/library.js';
import { cards, perfectMemory } from '../support/memory.js';
import { button, cell, cellsThatAre } from '../support/minesweeper.js';
import { ARCADE, expect, test } from '../support/test.js';
import { createApp, install, run, writeFiles } from './apps.js';
import { codeBlocks } from './markdown.js';
import { playEveryGame, watchConsole } from './tour.js';

const TAG_BUDGET = 100_000;

const EVERY_TAG = `
  <parlour-minesweeper data-testid="Minesweeper" config='{"noGuess": true}'></parlour-minesweeper>
  <parlour-memory-pairs data-testid="Pairs"></parlour-memory-pairs>
  <parlour-memory-pairs data-testid="Pairs again"></parlour-memory-pairs>
  <parlour-memory-quiz data-testid="Lightning" config='{"count": 2, "displaySeconds": 1}'></parlour-memory-quiz>
  <parlour-rithmomachia data-testid="Rithmomachia"></parlour-rithmomachia>
  <parlour-magic-combat data-testid="Combat"
    config='{"enemy": {"name": "Nixie", "magicType": "Water", "physicality": "Light"}}'></parlour-magic-combat>
  <parlour-book data-testid="Book" url="/library/books/Overdue/"></parlour-book>`;

const VERIFY = `
  import { verifyRecord } from '@parlour/core';
  import { memoryPairs } from '@parlour/memory-pairs';
  import { readFileSync } from 'node:fs';
  const check = ([record, seed]) => verifyRecord(memoryPairs, record, { seed, config: { pairs: 3 } });
  console.log(JSON.stringify(JSON.parse(readFileSync('claims.json', 'utf8')).map(check)));`;

let app, dist, site, scripts, complaints;

test.beforeAll(async () => {
  app = createApp();
  await install(app, '@parlour/elements');
  dist = path.join(app, 'node_modules/@parlour/elements/dist');
  cpSync(path.join(ARCADE, 'library'), path.join(app, 'site/library'), { recursive: true });
  [site, scripts] = await Promise.all([
    serveFiles(path.join(app, 'site')),
    serveFiles(dist, '/cdn'),
  ]);
});

test.afterAll(() => [site, scripts].forEach((server) => server?.close()));

test.beforeEach(({ page }) => {
  complaints = watchConsole(page);
});

test.afterEach(() => expect(complaints).toEqual([]));

/** Writes a plain page whose script comes from another origin, and gives its address. */
function pageOf(body, head = '') {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A site</title>`;
  const script = `<script type="module" src="${scripts.url}parlour.js"></script>`;
  writeFiles(app, { 'site/index.html': html + head + script + body });
  return site.url;
}

function watchScripts(page) {
  const files = [];
  page.on('request', (request) => {
    if (request.url().startsWith(scripts.url)) {
      files.push(request.url().slice(scripts.url.length));
    }
  });
  return files;
}

test('a plain page plays every game and reads a book, with workers and fonts', async ({ page }) => {
  // As strict a policy as the manual allows.
  const { origin } = new URL(scripts.url);
  const policy = `default-src 'self'; script-src ${origin}; font-src ${origin}; worker-src ${origin} blob:; img-src 'self' data:; style-src-attr 'unsafe-inline'`;
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  await playEveryGame(page, pageOf(EVERY_TAG, meta));
  const shown = () =>
    [...document.fonts]
      .filter(({ status }) => status === 'loaded')
      .map(({ family }) => family.replaceAll('"', ''))
      .sort();
  await expect.poll(() => page.evaluate(shown)).toEqual(['Parlour Alegreya', 'Parlour DSEG7']);
});

test('the manual’s two lines deal eight pairs', async ({ page }) => {
  const [{ code }] = codeBlocks(path.join(root, 'docs/embedding.md'));
  const lines = code.replace(/src="[^"]*\//, `src="${scripts.url}`);
  writeFiles(app, { 'site/manual.html': `<!doctype html>${lines}` });
  await page.goto(`${site.url}manual.html`);
  await expect(cards(page)).toHaveCount(16);
});

test('the page hears a finish, and Node accepts only the honest record', async ({ page }) => {
  await page.goto(
    pageOf(`
      <parlour-memory-pairs config='{"pairs": 3}' seed="monday" locked></parlour-memory-pairs>
      <script>
        const moves = [];
        addEventListener('parlour-move', ({ detail }) => moves.push(detail.move));
        addEventListener('parlour-finish', ({ detail }) => (window.finish = { ...detail, moves }));
      </script>`),
  );
  await expect(cards(page)).toHaveCount(6);
  const memory = perfectMemory();
  for (let place = await memory.next(page); place !== null; place = await memory.next(page)) {
    await cards(page).nth(place).click();
  }
  const finish = await page.waitForFunction(() => window.finish);
  const { outcome, result, moves } = await finish.jsonValue();
  expect(moves.length).toBeGreaterThanOrEqual(6);

  const { record, scores, durationMs } = result;
  const illegal = { ...record, moves: [record.moves[0], ...record.moves] };
  const claims = [
    [record, 'monday'],
    [illegal, 'monday'],
    [record, 'tuesday'],
  ];
  writeFiles(app, { 'verify.js': VERIFY, 'claims.json': JSON.stringify(claims) });
  expect(JSON.parse((await run(app, 'node', 'verify.js')).stdout)).toEqual([
    { ok: true, value: { outcome, scores, durationMs } },
    { ok: false, reason: 'record-illegal-move' },
    { ok: false, reason: 'record-of-other-seed' },
  ]);
});

test('a guide opens inside the tag, in the site’s colours and none of its styles', async ({
  page,
}) => {
  await page.goto(
    pageOf(`
      <style>body { --parlour-ink: rgb(1, 2, 3); text-transform: uppercase } button { display: none }</style>
      <parlour-memory-pairs theme="dark"></parlour-memory-pairs>`),
  );
  await button(page, 'How to play').click();
  const guide = page.locator('parlour-memory-pairs').getByRole('dialog');
  await expect(guide).toBeInViewport({ ratio: 1 });
  await expect(guide).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(guide).toHaveCSS('color-scheme', 'dark');
  await expect(guide).toHaveCSS('text-transform', 'none');
  await expect(button(guide, 'Close')).toHaveCSS('height', '44px');
  await page.keyboard.press('Escape');
  await expect(button(page, 'How to play')).toBeFocused();
});

test('Minesweeper is within its weight, and a second tag shares only its code', async ({
  page,
}) => {
  const files = watchScripts(page);
  await page.goto(pageOf('<parlour-minesweeper></parlour-minesweeper>'), {
    waitUntil: 'networkidle',
  });
  await expect(cellsThatAre(page, 'covered')).toHaveCount(198);
  const loaded = [...files];
  const weight = loaded
    .map((file) => gzipSync(readFileSync(path.join(dist, file))).length)
    .reduce((sum, bytes) => sum + bytes);
  console.log(`\n<parlour-minesweeper> loads ${weight} gzipped bytes in ${loaded.length} files`);
  expect(weight).toBeLessThanOrEqual(TAG_BUDGET);

  await page.evaluate(() => document.body.append(document.createElement('parlour-minesweeper')));
  const [first, second] = await page.locator('parlour-minesweeper').all();
  await expect(cellsThatAre(second, 'covered')).toHaveCount(198);
  expect(files).toEqual(loaded);
  await cell(first, 1, 1).click({ button: 'right' });
  await cell(second, 5, 5).click();
  await second.evaluate((tag) => tag.setAttribute('locale', 'de'));
  await expect(button(second, 'Optionen')).toBeVisible();
  await expect(button(first, 'Options')).toBeVisible();
  await expect(cellsThatAre(first, 'covered')).toHaveCount(197);
  await page.reload();
  await expect(cellsThatAre(first, 'flagged')).toHaveCount(1);
});

test('a bad attribute shows its cause until it is put right', async ({ page }) => {
  await page.goto(pageOf('<parlour-minesweeper config="{mines: 3}"></parlour-minesweeper>'));
  const tag = page.locator('parlour-minesweeper');
  await expect(tag.getByRole('alert')).toContainText('“config” is wrong. Expected: JSON');
  await tag.evaluate((game) => (game.config = { mines: 9999 }));
  await expect(tag.getByRole('alert')).toContainText('config.mines');
  await tag.evaluate((game) => game.removeAttribute('config'));
  await cell(tag, 5, 5).click();
  await expect(cell(tag, 5, 5)).toHaveAccessibleName(/empty/);
  await tag.evaluate((game) => game.restart());
  await expect(cellsThatAre(tag, 'covered')).toHaveCount(198);
});

test('an abacus follows its beads, and a library opens a book with a game in it', async ({
  page,
}) => {
  await page.goto(
    pageOf(`
      <parlour-abacus value="40" interactive></parlour-abacus>
      <parlour-library url="/library/"></parlour-library>`),
  );
  await page.getByRole('spinbutton', { name: 'Ones rod' }).press('ArrowUp');
  await expect(page.locator('parlour-abacus')).toHaveJSProperty('value', 41);
  await link(page, 'Fireside Tales').click();
  await link(page, 'The Lighthouse').click();
  await page.getByRole('tab', { name: 'The Marsh' }).click();
  await cell(page, 4, 4).click();
  await expect(cell(page, 4, 4)).toHaveAccessibleName(/empty/);
  await expect(button(page, 'Flag mode')).toHaveCSS('height', '44px');
  await expect(page.locator('[data-held][srcset^="data:"]')).toHaveCount(0);
});
