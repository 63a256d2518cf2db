import { readFileSync } from 'node:fs';
import { cards } from './support/memory.js';
import { button, cell, cellsThatAre } from './support/minesweeper.js';
import { expect, expectAccessible, PHONE, test } from './support/test.js';

test.use(PHONE);

const today = (page) => page.getByRole('region', { name: 'Today' });
const toLobby = (page) => page.getByRole('link', { name: 'All games' }).tap();

async function loseDaily(page) {
  await today(page).getByRole('link', { name: 'Minesweeper Today’s challenge' }).tap();
  await expect(page.getByRole('gridcell')).toHaveCount(256);
  await expect(page).toHaveURL(/minesweeper$/);
  await page.locator('[data-state=start]').tap();
  const mine = await page.evaluate(
    () => JSON.parse(localStorage['parlour:save:minesweeper:daily']).match.state.layout[0],
  );
  await page.locator(`[data-cell="${mine}"]`).tap();
  await expect(button(page, 'Review')).toBeVisible();
  await toLobby(page);
}

test('the lobby remembers games, books and dailies, and a file takes them to a new phone', async ({
  page,
  browser,
  arcade,
}) => {
  await page.clock.setFixedTime('2027-03-01T20:00Z');
  await page.goto('');
  await expect(
    page.locator('#root').getByRole('heading', { name: 'Pull up a chair' }),
  ).toBeVisible();
  const tile = page.locator('#root .arcade-tile').first();
  await page.evaluate(() => document.fonts.ready);
  const { y } = await tile.boundingBox();
  await page.getByRole('link', { name: 'Memory Pairs' }).tap();
  await button(page, 'Start').tap();
  await cards(page).first().tap();
  await toLobby(page);
  await expect(today(page)).toBeVisible();
  expect((await tile.boundingBox()).y).toBe(y);

  await loseDaily(page);
  await expect(today(page)).toContainText('Done for today');
  await page.clock.setFixedTime('2027-03-02T20:00Z');
  await page.reload();
  await expect(today(page)).toContainText('1 day in a row');
  await loseDaily(page);
  await expect(today(page)).toContainText('2 days in a row');

  await page.evaluate(() => {
    const bookmark = { index: 1, title: 'The Marmalade Lion', ts: 1 };
    localStorage.reading_progress = JSON.stringify({
      '/library/books/Overdue/index.html': bookmark,
    });
    localStorage['parlour:rooms'] = '{"format":1,"value":{"token":"a-secret"}}';
  });
  await page.getByRole('link', { name: 'Settings' }).tap();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save a copy').tap(),
  ]);
  const buffer = readFileSync(await download.path());
  expect(String(buffer)).not.toContain('a-secret');

  const phone = await browser.newPage(PHONE);
  await phone.clock.setFixedTime('2027-03-02T21:00Z');
  await phone.goto(`${arcade}settings/`);
  const open = (content) =>
    phone
      .locator('#root [type=file]')
      .setInputFiles({ name: 'copy.json', mimeType: 'application/json', buffer: content });
  await open(buffer.subarray(0, 200));
  await expect(phone.getByRole('alert')).toContainText('cut short');
  expect(await phone.evaluate(() => localStorage.length)).toBe(0);
  await open(buffer);
  await expect(phone.getByRole('status')).toContainText('has been added');
  await toLobby(phone);
  await expect(today(phone)).toContainText('2 days in a row');
  await expect(
    today(phone).getByRole('link', { name: 'Overdue The Marmalade Lion' }),
  ).toBeVisible();
  await expectAccessible(phone);
  await today(phone).getByRole('link', { name: 'Memory Pairs Continue' }).tap();
  await expect(cards(phone).first()).not.toHaveAccessibleName(/face down/);
  await phone.close();
});

test('a flag clicks, until the one switch is turned off', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...args) {
      window.notes += 1;
      start.apply(this, args);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await page.goto('arcade/minesweeper/');
  await expect(async () => {
    await cell(page, 1, 1).click({ button: 'right' });
    expect(await notes()).toBeGreaterThan(0);
  }).toPass();
  await button(page, 'Sound').tap();
  await page.reload();
  await cell(page, 2, 2).click({ button: 'right' });
  await cell(page, 2, 2).click({ button: 'right' });
  await cell(page, 3, 3).click({ button: 'right' });
  await expect(cellsThatAre(page, 'flagged').last()).toHaveAccessibleName(/^Row 3/);
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  expect(await notes()).toBe(0);
});
