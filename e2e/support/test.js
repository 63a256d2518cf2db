import { createRequire } from 'node:module';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { root } from '../../tooling/packages.js';
import { serveFiles } from './file-server.js';

export { expect };

export const ARCADE = path.join(root, 'apps/arcade/dist');
export const PHONE = { viewport: { width: 393, height: 659 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Serves the built arcade, and fails any test in which a page throws. */
export const test = base.extend({
  arcade: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern
    async ({}, use) => {
      const server = await serveFiles(ARCADE);
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ arcade }, use) => use(arcade),
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** A click waits for a route's script, but a key would go to the first screen, which ignores it. */
export const expectReady = (page) => expect(page.locator('#first-screen')).toHaveCount(0);

export async function expectNoScroll(page) {
  const overflow = () => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  };
  await expect.poll(() => page.evaluate(overflow)).toEqual([0, 0]);
}

/** Checks WCAG 2.2 AA, and on a whole page axe's best practices too, once animations that end have ended. */
export async function expectAccessible(page, selector = 'html') {
  await page.evaluate(() =>
    document
      .getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < 5000)
      .forEach((animation) => animation.finish()),
  );
  const { source } = createRequire(import.meta.url)('axe-core');
  await page.evaluate(`window.checker ??= (() => { ${source}; return window.axe; })(); 0`);
  const faults = await page.evaluate(async (within) => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    if (within === 'html') {
      runOnly.push('best-practice');
    }
    const { violations } = await window.checker.run(within, { runOnly });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, selector);
  expect.soft(faults, page.url()).toEqual([]);
}

/** Real touches, through the browser's own input pipeline. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (...points) => send('touchStart', ...points),
    move: (...points) => send('touchMove', ...points),
    up: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const setHidden = (page, hidden) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    hidden ? 'hidden' : 'visible',
  );
