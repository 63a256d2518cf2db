// How soon each route shows and can be used on slow 3G, beside the released build.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { CLI, startServer } from '../apps/server/src/fixtures/process.js';
import { launchOptions } from '../tooling/programs/chromium.js';
import { releasedFolder } from './released.js';
import { round, verdict } from './report.js';

const SLOW_3G = {
  offline: false,
  latency: 2000,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};

/** For each route, a control that is there once its script has drawn it. */
const ROUTES = {
  '': '.arcade-tile a',
  'arcade/minesweeper': '[role=gridcell]',
  'arcade/memory-pairs': '[data-tone=primary]',
  'arcade/memory-quiz': '[data-tone=primary]',
  'arcade/rithmomachia': '[data-tone=primary]',
  'arcade/magic-combat': '[data-game] button',
  settings: '[type=radio]',
  'room/CODE': 'input',
  'library/': 'input',
};

async function open(browser, url, control) {
  const context = await browser.newContext({
    viewport: { width: 393, height: 659 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_3G);
  await page.goto(url, { waitUntil: 'commit' });
  const drawn = await page.waitForFunction(
    (selector) =>
      [...document.querySelectorAll(selector)].some((found) => !found.closest('#first-screen')) &&
      performance.now(),
    control,
    { timeout: 60_000 },
  );
  const usable = await drawn.jsonValue();
  const { files, ...times } = await page.evaluate(async () => {
    const entries = (type) =>
      new Promise((resolve) => {
        new PerformanceObserver((list) => resolve(list.getEntries())).observe({
          type,
          buffered: true,
        });
        setTimeout(() => resolve([]), 500);
      });
    const painted = (await entries('paint')).find(({ name }) => name === 'first-contentful-paint');
    return {
      html: performance.getEntriesByType('navigation')[0].responseEnd,
      shown: painted?.startTime ?? performance.now(),
      shift: (await entries('layout-shift')).reduce((sum, { value }) => sum + value, 0),
      files: performance.getEntriesByType('resource').map((file) => file.toJSON()),
    };
  });
  await context.close();
  return { ...times, usable, files: files.filter(({ responseEnd }) => responseEnd <= usable) };
}

async function openRoom(browser, url) {
  const page = await browser.newPage({ locale: 'en' });
  await page.goto(`${url}/room`);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await page.getByRole('button', { name: 'Open a room' }).click();
  await page.waitForURL(/room\/\w+/);
  return page.url().split('/').at(-1);
}

export async function run(only = Object.keys(ROUTES)) {
  const data = mkdtempSync(path.join(tmpdir(), 'parlour-bench-'));
  const clis = [path.join(releasedFolder(), 'apps/server/dist/cli.js'), CLI];
  const servers = await Promise.all(
    clis.map((cli, at) => startServer(['--data', path.join(data, String(at))], { cli })),
  );
  const browser = await chromium.launch(launchOptions());
  const rows = {};
  try {
    const codes = await Promise.all(servers.map(({ url }) => openRoom(browser, url)));
    for (const route of only) {
      // Each page has a line of its own, and both wait far more than they work.
      const [before, now] = await Promise.all(
        servers.map(({ url }, at) =>
          open(browser, `${url}/${route.replace('CODE', codes[at])}`, ROUTES[route]),
        ),
      );
      rows[`/${route}`] = {
        'shown after HTML, s': round(Math.max(0, now.shown - now.html) / 1000),
        'layout shift': round(now.shift),
        files: now.files.length,
        'usable, s': round(now.usable / 1000),
        'released, s': round(before.usable / 1000),
        ratio: round(now.usable / before.usable),
      };
    }
  } finally {
    await browser.close();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(data, { recursive: true, force: true });
  }
  console.table(rows);
  const all = Object.values(rows);
  verdict(
    'each route shows within 1.5 s of its HTML',
    all.every((row) => row['shown after HTML, s'] <= 1.5),
  );
  verdict(
    'each is usable in 0.75 of the released time',
    all.every(({ ratio }) => ratio <= 0.75),
  );
}
