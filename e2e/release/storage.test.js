import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { root } from '../../tooling/packages.js';
import { serveFiles } from '../support/file-server.js';
import { cards, perfectMemory } from '../support/memory.js';
import { button, cell, cellsThatAre } from '../support/minesweeper.js';
import { expect, test } from '../support/test.js';
import { createApp, install, run, writeFiles } from './apps.js';
import { codeBlocks } from './markdown.js';

/** Keeps saves, answers late, and fails every third request. */
function slowBackend() {
  const saves = new Map();
  const counts = { requests: 0, failedWrites: 0 };
  async function answer(request, response) {
    const key = decodeURIComponent(request.url.slice('/saves/'.length));
    const body = await text(request);
    const turn = (counts.requests += 1) % 3;
    await setTimeout([50, 400, 150][turn]);
    if (turn === 0) {
      counts.failedWrites += Number(request.method === 'PUT');
      response.writeHead(503).end();
    } else if (request.method === 'GET') {
      response.writeHead(saves.has(key) ? 200 : 404).end(saves.get(key));
    } else {
      saves[request.method === 'PUT' ? 'set' : 'delete'](key, body);
      response.end();
    }
  }
  return { path: '/saves/', answer, saves, counts };
}

async function buildWithWebpack() {
  const app = createApp();
  const games = ['@parlour/memory-pairs-react', '@parlour/minesweeper-react'];
  await install(app, ...games, 'webpack', 'react', 'react-dom');
  const blocks = codeBlocks(path.join(root, 'docs/embedding.md'));
  const { code } = blocks.find((block) => block.code.startsWith('async function ask'));
  const manualsStorage = code.replace(/: (string|GameStorage)|\?: RequestInit|<MemoryPairs.*/g, '');
  writeFiles(app, {
    'dist/index.html':
      '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="stylesheet" href="main.css"><div id="app"></div><script src="main.js"></script>',
    'src/index.js': `
      ${games.map((name) => `import '${name}/styles.css';`).join('')}
      import { MemoryPairs } from '@parlour/memory-pairs-react';
      import { Minesweeper } from '@parlour/minesweeper-react';
      import { createElement as h } from 'react';
      import { createRoot } from 'react-dom/client';
      ${manualsStorage}
      createRoot(document.getElementById('app')).render(
        h('main', null, h(MemoryPairs, { storage }), h(Minesweeper, { storage, config: { noGuess: true } })),
      );`,
    'build.js': `
      import webpack from 'webpack';
      webpack({ mode: 'production', experiments: { css: true } }, (error, stats) => {
        console.log(error ?? stats.toString('errors-only'));
        process.exitCode = Number(Boolean(error) || stats.hasErrors());
      });`,
  });
  await run(app, 'node', 'build.js');
  return path.join(app, 'dist');
}

const names = (locator) => locator.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

test('a webpack app saves to a slow, failing backend, and another browser resumes', async ({
  page,
  browser,
}) => {
  const backend = slowBackend();
  const site = await serveFiles(await buildWithWebpack(), '', backend);
  await page.goto(site.url);
  await button(page, 'Start').click();
  await expect(cards(page)).toHaveCount(12);
  const memory = perfectMemory();
  for (let place = await memory.next(page); place !== null; place = await memory.next(page)) {
    await cards(page).nth(place).click();
  }
  await expect(page.getByRole('img', { name: /of 5 stars/ })).toBeVisible();
  await cell(page, 5, 5).click();
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
  expect(page.workers()).toHaveLength(1);
  for (let flags = 0; flags < 8; flags += 1) {
    await cellsThatAre(page, 'covered').first().click({ button: 'right' });
  }
  const board = await names(page.getByRole('gridcell'));
  const stars = await names(page.getByRole('img', { name: /of 5 stars/ }));

  // The last writes are still on their way, so the second browser may have to look again.
  const other = await browser.newPage();
  await expect(async () => {
    await other.goto(site.url);
    await expect(cellsThatAre(other, 'flagged')).toHaveCount(8, { timeout: 8000 });
  }).toPass();
  expect(await names(other.getByRole('gridcell'))).toEqual(board);
  await expect.poll(() => names(other.getByRole('img', { name: /of 5 stars/ }))).toEqual(stars);
  expect([...backend.saves.keys()]).toContain('parlour:bests:memory-pairs');
  expect(backend.counts.failedWrites).toBeGreaterThan(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await other.close();
  site.close();
});
