import { readBeads } from './support/memory.js';
import { button } from './support/minesweeper.js';
import { expect, expectAccessible, expectNoScroll, PHONE, test } from './support/test.js';

test.use(PHONE);

async function tapWhenSeen(page, name) {
  await expect(button(page, name)).not.toHaveAttribute('aria-disabled', 'true');
  await button(page, name).tap();
}

/** Answers the question on screen from what it shows, and gives its number. */
async function answer(page, error = 0) {
  await page.locator('[data-phase=question]').waitFor();
  const asked = await page.getByRole('heading', { level: 2 }).textContent();
  const [toSet] = /\d/.exec(asked) ?? [];
  if (!toSet) {
    const beads = await page.getByRole('img', { name: /^Abacus\./ }).getAttribute('aria-label');
    // The pad takes no tap until it has been seen.
    await expect(async () => {
      await button(page, String(readBeads(beads) + error)).tap({ timeout: 1000 });
      await expect(page.locator('[data-phase=question]')).toHaveCount(0, { timeout: 300 });
    }).toPass();
    return readBeads(beads);
  }
  await page.locator('[data-bead=five]').tap();
  await page.locator(`[data-bead="${toSet - 5}"]`).tap();
  await tapWhenSeen(page, 'Check');
  return Number(toSet);
}

test('a child passes a step by touch, through a mistake and a reload', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: /Abacus Drill/ }).tap();
  await page.getByRole('radio', { name: '6 to 9' }).tap();
  await expectAccessible(page);
  await button(page, 'Start').tap();
  await tapWhenSeen(page, 'My turn');
  const missed = await answer(page, -5);
  await page.reload();
  await expect(page.getByRole('figure').last()).toContainText(`5 + ${missed - 5} = ${missed}`);
  await expectNoScroll(page);
  await expectAccessible(page);
  await tapWhenSeen(page, 'Go on');
  const asked = [];
  for (let right = 1; right <= 5; right += 1) {
    asked.push(await answer(page));
    await expect(page.getByRole('img', { name: `${right} of 5 in a row` })).toBeVisible();
  }
  expect(asked[2]).toBe(missed);
  await expect(page.getByRole('heading', { name: 'Step passed!' })).toBeVisible();
  await tapWhenSeen(page, 'All steps');
  await expect(page.getByRole('radio', { name: '6 to 9 passed' })).toBeChecked();

  await button(page, 'Big abacus for showing').tap();
  expect(await page.getByRole('dialog').boundingBox()).toMatchObject(PHONE.viewport);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
