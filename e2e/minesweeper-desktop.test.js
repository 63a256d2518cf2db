import { button, cell, cellsThatAre, openBoard } from './support/minesweeper.js';
import { expect, setHidden, test } from './support/test.js';

const counter = (page, name) => page.getByRole('img', { name });

test('right click flags, and the counter goes negative', async ({ page }) => {
  await openBoard(page);
  for (const column of [1, 2, 3, 4, 5]) {
    await cell(page, 1, column).click({ button: 'right' });
  }
  await cell(page, 1, 1).click();
  await expect(cellsThatAre(page, 'flagged')).toHaveCount(5);
  await expect(counter(page, 'Mines left')).toHaveText('-01');
  expect(await page.evaluate(() => document.fonts.check('700 20px "Parlour DSEG7"'))).toBe(true);
});

const chords = {
  'a click': (number) => number.click(),
  'a middle click': (number) => number.click({ button: 'middle' }),
  async 'both buttons'(number, { mouse }) {
    await number.hover();
    await mouse.down({ button: 'right' });
    await mouse.down();
    await mouse.up({ button: 'right' });
    await mouse.up();
  },
  // As a screen reader sends it, some time after any real press.
  'a bare click event': (number, page) =>
    page.waitForTimeout(600).then(() => number.dispatchEvent('click')),
};
for (const [name, chord] of Object.entries(chords)) {
  test(`${name} on a satisfied number chords`, async ({ page }) => {
    await openBoard(page);
    await cell(page, 1, 1).click();
    await cell(page, 3, 7).click({ button: 'right' });
    await chord(cell(page, 3, 6), page);
    await expect(cell(page, 4, 7)).toHaveAccessibleName('Row 4, column 7: 2');
  });
}

test('the keyboard alone wins a game and starts another', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openBoard(page);
  const press = async (keys) => {
    for (const key of keys.split(' ')) {
      await page.keyboard.press(key);
    }
  };
  await press('Tab Shift+Tab');
  await expect(cell(page, 1, 1)).toBeFocused();
  await expect(page.locator('[role=gridcell][tabindex="0"]')).toHaveCount(1);
  await press('Control+f Alt+Enter Space End ArrowDown ArrowDown f');
  await expect(page.getByRole('status')).toHaveText('Row 3, column 7: flagged. Mines left: 3.');
  await press('ArrowDown Enter');
  await expect(page.getByRole('status')).toHaveText('Row 4, column 7: 2. 1 safe cell left.');
  await press('ArrowDown ArrowDown Enter');
  await expect(page.getByRole('status')).toContainText('You won');
  await expect(page.locator('canvas')).toHaveCount(0);
  await press('F2');
  await expect(cellsThatAre(page, 'covered')).toHaveCount(49);
});

test('the clock stops while hidden or in the options, and survives a reload', async ({ page }) => {
  await page.clock.install();
  await openBoard(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const seconds = counter(page, 'Seconds');
  await page.clock.runFor(5000);
  await expect(seconds).toHaveText('000');
  await cell(page, 1, 1).click();
  await page.clock.runFor(3500);
  await expect(seconds).toHaveText('003');
  await setHidden(page, true);
  await page.clock.runFor(20_000);
  await setHidden(page, false);
  await button(page, 'Options').click();
  await page.clock.runFor(20_000);
  await button(page, 'Back').click();
  await page.clock.runFor(1000);
  await expect(seconds).toHaveText('004');
  await page.reload();
  await expect(seconds).toHaveText('004');
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty/);
  await page.clock.fastForward(1_200_000);
  await expect(seconds).toHaveText('999');
});

test('Back discards the options, and Play applies them', async ({ page }) => {
  await page.goto('arcade/minesweeper');
  const slider = (name) => page.getByRole('slider', { name });
  await button(page, 'Options').click();
  await page.getByRole('radio', { name: 'Expert' }).check();
  await button(page, 'Back').click();
  await expect(page.getByRole('gridcell')).toHaveCount(198);
  await button(page, 'Options').click();
  await expect(page.getByRole('radio', { name: 'Standard' })).toBeChecked();
  await page.getByRole('radio', { name: 'Expert' }).check();
  await page.getByRole('tab', { name: 'Controls' }).click();
  await slider('Hold time').fill('250');
  await button(page, 'Play').click();
  await page.reload();
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  await button(page, 'Options').click();
  await page.getByRole('tab', { name: 'Controls' }).click();
  await expect(slider('Hold time')).toHaveValue('250');
});

test('a move changes only the cells that it affects', async ({ page }) => {
  await openBoard(page);
  await cell(page, 1, 1).click();
  await cell(page, 4, 7).focus();
  await page.getByRole('grid').evaluate((grid) => {
    window.changed = new Set();
    new MutationObserver((records) =>
      records.forEach(({ target }) => window.changed.add(target.dataset.cell)),
    ).observe(grid, { subtree: true, attributes: true, childList: true });
  });
  await cell(page, 4, 7).click();
  expect(await page.evaluate(() => [...window.changed])).toEqual(['27']);
});

test('two tabs play one game, and neither loses a move', async ({ page, context }) => {
  await openBoard(page);
  const other = await context.newPage();
  await other.goto('arcade/minesweeper');
  await cell(page, 3, 7).click({ button: 'right' });
  await expect(cell(other, 3, 7)).toHaveAccessibleName(/flagged/);
  await cell(other, 5, 7).click({ button: 'right' });
  await expect(cellsThatAre(page, 'flagged')).toHaveCount(2);
  await page.close({ runBeforeUnload: true });
  await other.reload();
  await expect(cellsThatAre(other, 'flagged')).toHaveCount(2);
});

const brokenStorage = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  },
};
for (const [name, breakStorage] of Object.entries(brokenStorage)) {
  test(`${name} storage is reported, and play goes on`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('arcade/minesweeper');
    await cell(page, 5, 5).click();
    await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
    await expect(page.getByRole('alert')).toContainText('not saving');
    await expect(button(page, 'Flag mode')).toBeInViewport({ ratio: 1 });
  });
}
