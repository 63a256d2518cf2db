// A player's hands and eyes over WebDriver: things are found by their names, inside shadow roots too.
import { writeFileSync } from 'node:fs';
import { openWebKit } from '../../tooling/programs/webkit.js';
import { test as base } from '../support/rooms.js';
import { expect } from '../support/test.js';

const CONTROLS = 'button, a, label, [role=gridcell], [role=radio], [role=tab]';

/** Runs in the page. */
function findAll(selector, pattern) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const nameOf = (element) =>
    element.getAttribute('aria-label') ?? element.labels?.[0]?.innerText ?? element.innerText ?? '';
  return within(document).filter(
    (element) =>
      element.checkVisibility() &&
      !element.closest('#first-screen, [inert], [aria-disabled=true], :disabled') &&
      new RegExp(pattern).test(nameOf(element).trim()),
  );
}

function screenOf(driver) {
  const all = (name, selector) =>
    driver.executeScript(findAll, selector, name.source ?? `^${name}$`);
  async function see(name, selector = '*') {
    let found;
    const look = async () => ([found] = await all(name, selector)).length;
    await expect.poll(look, `${name} is shown`).toBeGreaterThan(0);
    return found;
  }
  const click = (name) =>
    expect(async () => (await see(name, CONTROLS)).click()).toPass({ timeout: 40_000 });
  return {
    see,
    click,
    open: (url) => driver.get(url),
    back: () => driver.navigate().back(),
    reload: () => driver.navigate().refresh(),
    run: (script) => driver.executeScript(script),
    type: async (name, text) => (await see(name, 'input')).sendKeys(text),
    gone: (name, selector = '*') => expect.poll(() => all(name, selector)).toEqual([]),
    /** Some controls take no tap until they have been seen, and do not say so. */
    clickUntil: (name, result) =>
      expect(async () => {
        await click(name);
        await expect.poll(() => all(result, '*'), { timeout: 3000 }).not.toEqual([]);
      }).toPass({ timeout: 60_000 }),
  };
}

/** Each `webkit()` is a device of its own, as narrow as the browser's window goes. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern
  webkit: async ({}, use, info) => {
    const browsers = [];
    await use(async () => {
      const browser = await openWebKit();
      browsers.push(browser);
      await browser.driver.manage().window().setRect({ width: 450, height: 800 });
      return screenOf(browser.driver);
    });
    for (const [at, { driver, close }] of browsers.entries()) {
      const picture = await driver.takeScreenshot().finally(close);
      writeFileSync(info.outputPath(`last-${at}.png`), picture, 'base64');
    }
  },
});
