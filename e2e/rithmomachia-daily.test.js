import { button, cell, note, tap } from './support/rithmomachia.js';
import { expect, expectAccessible, expectNoScroll, PHONE, test } from './support/test.js';

test.use({ ...PHONE, serviceWorkers: 'allow', timezoneId: 'Pacific/Auckland' });

test('the puzzle opens offline from Today, beside a game, and is ticked', async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime('2027-01-01T20:00Z');
  await page.goto('arcade/rithmomachia');
  await expect(page.getByRole('radio', { name: 'Novice' })).toBeChecked();
  await button(page, 'Start').tap();
  await tap(page, 'N1 M1');
  await expect(note(page)).toContainText('Black played');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);

  const card = page.getByRole('region', { name: 'Today' }).locator('[href$="rithmomachia?daily"]');
  await page.getByRole('link', { name: 'All games' }).tap();
  await card.tap();
  await tap(page, 'K2 J2');
  await expect(note(page)).toContainText('I3xJ2 makes one that you cannot break');
  await page.reload();
  await expect(page.getByRole('img', { name: '2 tries left' })).toBeVisible();
  await tap(page, 'K2 K3');
  await expect(page.getByText('Solved in 2 tries!')).toBeVisible();
  await expectNoScroll(page);
  await expectAccessible(page);

  await button(page, 'My game').tap();
  await expect(cell(page, 'N1')).toHaveAccessibleName('N1');
  await page.getByRole('link', { name: 'All games' }).tap();
  await expect(card).toHaveAttribute('data-daily', 'done');
});
