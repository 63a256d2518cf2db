import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import spawn from 'cross-spawn';
import { root } from '../../tooling/packages.js';
import { serveFiles } from './file-server.js';
import { expect, test as base } from './test.js';

export const LIGHTHOUSE = 'library/books/Fireside_Tales/The_Lighthouse_in_the_Turnips/';
export const CLOUD = 'library/books/Fireside_Tales/Fundsache_Wölkchen/';
export const OVERDUE = 'library/books/Overdue/';

export const button = (within, name) => within.getByRole('button', { name, exact: true }).first();
export const link = (within, name) => within.getByRole('link', { name }).first();
export const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });

export const expectTab = (within, name) =>
  expect(within.getByRole('tab', { selected: true, includeHidden: true })).toHaveText(name);

export async function openBook(page, url) {
  await page.goto(url);
  await expect(page.getByRole('tabpanel')).toBeFocused();
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

export const stored = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);

export const test = base.extend({
  /** Fails any test in which a page asks another host for anything. */
  context: async ({ context }, use) => {
    const outside = [];
    context.on('request', (request) => {
      if (!/^(http:\/\/localhost:|data:|blob:)/.test(request.url())) {
        outside.push(request.url());
      }
    });
    await use(context);
    expect(outside).toEqual([]);
  },

  /** An author's own library: write to `books`, then `build()`, and it is served under a base path. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern
  author: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'parlour-author-'));
    const [books, out] = ['books', 'site'].map((name) => path.join(folder, name));
    const server = await serveFiles(out, '/some/where');
    await use({
      books,
      out,
      url: server.url,
      unplug: server.close,
      write(files) {
        for (const [name, content] of Object.entries(files)) {
          mkdirSync(path.dirname(path.join(books, name)), { recursive: true });
          writeFileSync(path.join(books, name), content);
        }
      },
      build() {
        const cli = path.join(root, 'apps/reader/dist/cli.js');
        const args = [cli, 'build', books, '--out', out, '--base', '/some/where/'];
        const { status, stdout, stderr } = spawn.sync(process.execPath, args, { encoding: 'utf8' });
        expect(status, stdout + stderr).toBe(0);
      },
    });
    server.close();
    rmSync(folder, { recursive: true, force: true });
  },
});
