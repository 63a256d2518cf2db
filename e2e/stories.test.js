import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../tooling/packages.js';
import { serveFiles } from './support/file-server.js';
import { expect, expectAccessible, test } from './support/test.js';

const STORYBOOK = path.join(root, 'apps/storybook/dist');

for (const globals of ['theme:light;locale:en', 'theme:dark;locale:de']) {
  test(`every story renders and meets WCAG 2.2 AA with ${globals}`, async ({ page }) => {
    test.setTimeout(1_200_000);
    const { entries } = JSON.parse(readFileSync(path.join(STORYBOOK, 'index.json'), 'utf8'));
    const stories = Object.values(entries).filter(({ type }) => type === 'story');
    expect(stories.length).toBeGreaterThan(0);
    const server = await serveFiles(STORYBOOK);
    for (const { id } of stories) {
      await page.goto(`${server.url}iframe.html?id=${id}&globals=${globals};a11y.manual:!true`);
      await expect(page.locator('#storybook-root > .parlour > *').first(), id).toBeVisible();
      await expectAccessible(page, '#storybook-root');
    }
    server.close();
  });
}
