import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startServer } from '../../apps/server/src/fixtures/process.js';
import { button } from './minesweeper.js';
import { expect, test as base } from './test.js';

export { flakyLine } from '../../packages/rooms-server/src/fixtures/line.js';

/** `server` is the real `parlour-server`, and each `device()` has storage of its own. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern
  server: async ({}, use) => {
    const data = mkdtempSync(path.join(tmpdir(), 'parlour-data-'));
    let server = await startServer(['--data', data]);
    async function restart() {
      await server.stop();
      server = await startServer(['--data', data, '--port', server.port]);
    }
    await use({ ...server, restart });
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  },
  device: async ({ browser }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on(
        'console',
        (message) => message.text().includes('Content Security') && faults.push(message.text()),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Opens a room from the lobby, and gives its code. */
export async function openRoom(page, url, name) {
  await page.goto(url);
  await page.getByRole('link', { name: 'Open or join a room' }).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Open a room').click();
  return page.getByRole('definition').textContent();
}

export async function joinByLink(page, link, name) {
  await page.goto(link);
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Join').click();
}

export async function setUp(host, game) {
  await host.getByRole('radio', { name: game }).click();
  await button(host, `Set up ${game}`).click();
}

export const roomButton = (page) => page.getByRole('button', { name: /^Room \w{6}: \d+ here/ });
