import { cards, choose, perfectMemory } from './support/memory.js';
import { button } from './support/minesweeper.js';
import { expect, expectAccessible, expectNoScroll, PHONE, test } from './support/test.js';

const faceDown = (page, kind = '') => page.getByRole('button', { name: `face down${kind}` });

async function playAlone(page, flip) {
  await expect(cards(page).first()).toBeVisible();
  const memory = perfectMemory();
  for (let place = await memory.next(page); place !== null; place = await memory.next(page)) {
    await flip(place);
  }
  await expect(page.getByRole('img', { name: '5 of 5 stars' })).toBeVisible();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('touch plays to five stars and a personal best that is kept', async ({ page }) => {
    await page.goto('games/matching');
    await expect(page).toHaveURL(/arcade\/memory-pairs$/);
    await button(page, 'Start').tap();
    await playAlone(page, (place) => cards(page).nth(place).tap());
    await expect(page.getByText('A new personal best!')).toBeVisible();
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByText(/Personal best: \d+ moves/)).toBeVisible();
    const bests = await page.evaluate(() => JSON.parse(localStorage['parlour:bests:memory-pairs']));
    expect(Object.keys(bests.value)).toEqual(['abacus-numeral 6 50']);
  });

  test('fifteen pairs and four players fit, with a readable abacus', async ({ page }) => {
    await page.goto('arcade/memory-pairs');
    await choose(page, 'Pairs', /^15/);
    await choose(page, 'Players', '4');
    await button(page, 'Start').tap();
    await faceDown(page, ', abacus').first().tap();
    const bead = page.locator('[data-bead]').first();
    await expect.poll(async () => (await bead.boundingBox()).width).toBeGreaterThan(18);
    for (const size of [PHONE.viewport, { width: 734, height: 343 }]) {
      await page.setViewportSize(size);
      await expectNoScroll(page);
      await expect(cards(page).last()).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Pause')).toBeInViewport({ ratio: 1 });
      expect((await cards(page).last().boundingBox()).width).toBeGreaterThanOrEqual(44);
    }
  });
});

test('the keyboard alone sets up and finishes a game of number friends', async ({ page }) => {
  await page.goto('arcade/memory-pairs');
  await expect(page.getByRole('heading', { level: 2 })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  while (!(await button(page, 'Start').evaluate((start) => start === document.activeElement))) {
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await expect(cards(page).first()).toBeFocused();
  await expect(faceDown(page, ', number friend')).toHaveCount(12);
  let at = 0;
  await playAlone(page, async (place) => {
    while (at !== place) {
      const [key, step] = place - at >= 4 ? ['Down', 4] : place > at ? ['Right', 1] : ['Left', -1];
      await page.keyboard.press(`Arrow${key}`);
      at += step;
    }
    await page.keyboard.press('Space');
  });
  await expect(page.getByRole('heading', { name: 'Perfect memory!' })).toBeFocused();
});

test("a teacher's link carries the settings, and a damaged one is explained", async ({
  page,
  browser,
}) => {
  await page.goto('arcade/memory-pairs');
  await page.getByText('For teachers').click();
  await page.getByRole('slider', { name: 'Largest number' }).fill('9');
  await choose(page, 'Pairs', /^12/);
  const link = await page.getByRole('textbox', { name: 'Link to these settings' }).inputValue();
  const pupil = await browser.newPage();
  await pupil.goto(link);
  await expect(pupil.getByRole('radio', { name: '12 1–12' })).toBeChecked();
  await pupil.goto(link.replace('%3A12', '%3A16'));
  await expect(pupil.getByRole('alert')).toContainText('2 to 15 pairs');
  await pupil.goto(link.slice(0, -9));
  await expect(pupil.getByRole('alert')).toContainText('cannot start');
  await pupil.close();
});
