import { choose, flashedNumbers, watchFlashes } from './support/memory.js';
import { button } from './support/minesweeper.js';
import { expect, expectAccessible, expectNoScroll, PHONE, test } from './support/test.js';

const link = (config) =>
  `arcade/memory-quiz?${new URLSearchParams({ settings: JSON.stringify({ displaySeconds: 10, ...config }) })}`;
const pad = (page) => page.getByRole('group', { name: 'Number pad' });

test.beforeEach(({ page }) => page.clock.install());

/** Runs the page's clock through the flashing, so that a slow machine can miss no number. */
async function watchThrough(page) {
  await page.getByRole('progressbar').waitFor();
  await page.clock.runFor(160_000);
  return flashedNumbers(page);
}

async function tapIn(page, number) {
  for (const digit of String(number)) {
    await button(pad(page), digit).tap();
  }
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the pad wins a round, through a wrong number and a reload', async ({ page }) => {
    await page.goto(link({ difficulty: 'medium' }));
    await watchFlashes(page);
    await button(page, 'Start').tap();
    const [first, ...rest] = await watchThrough(page);
    await tapIn(page, 987);
    await expect(page.locator('.parlour-quiz-burst')).toHaveText('987');
    await tapIn(page, first);
    await page.reload();
    await expect(page.getByRole('img', { name: `Number 1: ${first}, found` })).toBeVisible();
    await expect(page.getByText('Wrong guesses left 6')).toBeVisible();
    const looks = await page
      .getByRole('img', { name: 'not found yet' })
      .evaluateAll((all) => all.map(({ outerHTML }) => outerHTML.replace(/Number \d/, '')));
    expect([looks.length, new Set(looks).size]).toEqual([4, 1]);
    for (const number of rest.reverse()) {
      await tapIn(page, number);
    }
    await expect(page.getByRole('heading', { name: 'Every number found!' })).toBeVisible();
    await expectAccessible(page);
  });

  test('eight rivals share a device, and say who is answering', async ({ page }) => {
    await page.goto(link({ count: 15, mode: 'competitive' }));
    await choose(page, 'Players', '8');
    await page.getByRole('textbox', { name: 'Name of player 3' }).fill('Cleo');
    await watchFlashes(page);
    await button(page, 'Start').tap();
    const numbers = await watchThrough(page);
    await tapIn(page, numbers[0]);
    await tapIn(page, [...Array(90).keys()].find((at) => !numbers.includes(at + 10)) + 10);
    await choose(page, 'Who is answering', 'Cleo');
    await tapIn(page, numbers[1]);
    await expect(page.getByRole('radio', { name: 'Player 1 0.5 #2' })).toBeAttached();
    await expectNoScroll(page);
    for (const control of await page.getByRole('button').all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }

    await page.keyboard.press('1');
    await expect(pad(page)).toHaveCount(0);
    await button(page, 'Number pad').tap();
    await expect(pad(page)).toBeVisible();
    await button(page, 'Finish').tap();
    await button(page, 'Finish now').tap();
    await expect(page.getByRole('heading', { name: 'Cleo wins!' })).toBeVisible();
    await expect(page.getByRole('img', { name: 'missed' })).toHaveCount(13);
  });
});

test('the keyboard alone wins at expert, with no Enter', async ({ page }) => {
  await page.goto(link({ difficulty: 'expert', count: 8 }));
  await watchFlashes(page);
  await expect(page.getByRole('heading', { level: 2 })).toBeFocused();
  while (!(await button(page, 'Start').evaluate((start) => start === document.activeElement))) {
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Space');
  await page.keyboard.type('123');
  const numbers = await watchThrough(page);
  await expect(pad(page)).toHaveCount(0);
  for (const number of numbers) {
    await page.keyboard.type(String(number));
    await expect(page.getByRole('img', { name: `: ${number}, found` })).toBeVisible();
  }
  await expect(page.getByText('Right: 8 · Wrong: 0')).toBeVisible();
});

test('the abacus works by click and key, and its settings reach the games', async ({ page }) => {
  await page.goto('settings');
  const rod = (name) => page.getByRole('spinbutton', { name });
  await rod('Ones rod').locator('[data-bead=five]').click();
  await rod('Tens rod').locator('[data-bead="4"]').click();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('9');
  await expect(page.getByRole('group', { name: 'Abacus showing 1943' })).toBeVisible();

  await choose(page, 'Bead colours', 'Monochrome');
  await page.getByRole('switch', { name: 'Hide beads' }).check();
  await page.goto(link({ difficulty: 'hard' }));
  await button(page, 'Start').click();
  await button(page, 'Skip ahead').click();
  await expect(page.locator('[data-counted]').first()).toHaveCSS('color', 'rgb(59, 42, 32)');
  await expect(page.locator('[data-bead]:not([data-counted])').first()).toHaveCSS('opacity', '0');
});
