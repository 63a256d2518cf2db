import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packageFolders, readPackage, root } from '../tooling/packages.js';
import { serveFiles } from './support/file-server.js';
import { expect, expectAccessible, test } from './support/test.js';

// These come last and are long, so they share the workers.
test.describe.configure({ mode: 'parallel' });

let folder, site, entries;

test.beforeAll(async () => {
  folder = mkdtempSync(path.join(tmpdir(), 'parlour-pages-'));
  execFileSync(process.execPath, [path.join(root, 'tooling/commands/pages.js'), folder]);
  site = await serveFiles(folder, '/parlour');
  const index = readFileSync(path.join(folder, 'storybook/index.json'), 'utf8');
  entries = Object.values(JSON.parse(index).entries);
});

test.afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

/** Turns to a story as the sidebar does, and gives its status once it has rendered and played. */
const show = (page, storyId) =>
  page.evaluate(
    (storyId) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        channel.on('storyFinished', (story) => story.storyId === storyId && resolve(story.status));
        channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
      }),
    storyId,
  );

for (const globals of ['theme:light;locale:en', 'theme:dark;locale:de']) {
  test(`every story renders and meets WCAG 2.2 AA with ${globals}`, async ({ page }) => {
    test.setTimeout(1_200_000);
    const stories = entries.filter(({ type }) => type === 'story').map(({ id }) => id);
    const first = page.locator('#storybook-root > .parlour > *').first();
    await page.goto(
      `${site.url}storybook/iframe.html?id=${stories.at(-1)}&globals=${globals};a11y.manual:!true`,
    );
    await expect(first).toBeVisible();
    await expect(page.locator('#storybook-root > .parlour')).toHaveAttribute(
      'data-theme',
      /theme:(\w+)/.exec(globals)[1],
    );
    for (const id of stories) {
      await test.step(id, async () => {
        expect(await show(page, id), id).toBe('success');
        await expect(first, id).toBeVisible();
        await expectAccessible(page, '#storybook-root');
      });
    }
  });
}

test('each React package has a page with its README, a story and its props', async ({ page }) => {
  for (const folder of packageFolders().filter((name) => name.endsWith('react'))) {
    const { name } = readPackage(folder);
    const about = entries.find(({ importPath }) =>
      importPath.endsWith(`/${path.basename(folder)}.mdx`),
    );
    expect(about, name).toBeDefined();
    await page.goto(`${site.url}storybook/iframe.html?id=${about.id}&viewMode=docs`);
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
    await expect(page.locator('.docs-story .parlour > *').first(), name).toBeVisible();
    await expect(page.locator('#storybook-docs').getByRole('cell').first(), name).toBeVisible();
  }
});

test('the arcade and the library serve beside Storybook, under a base path', async ({ page }) => {
  await page.goto(site.url);
  await page
    .getByRole('link', { name: /library/i })
    .first()
    .click();
  await expect(page.getByRole('link', { name: 'Fireside Tales' }).first()).toBeVisible();
  await page.goto(`${site.url}storybook/`);
  await expect(page.frameLocator('#storybook-preview-iframe').getByRole('grid')).toBeVisible();
});
