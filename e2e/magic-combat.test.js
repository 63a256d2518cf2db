import { readFileSync } from 'node:fs';
import { bestRoute } from '../packages/magic-combat/dist/index.js';
import { cheapestOf, hitsOn } from '../packages/magic-combat/dist/run/par.js';
import { expect, expectAccessible, expectReady, PHONE, test } from './support/test.js';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const DAY = '2027-01-01';
const PINNED = new URL('../packages/magic-combat/src/fixtures/daily-runs-v1.json', import.meta.url);
const { path, par } = JSON.parse(readFileSync(PINNED, 'utf8'))[DAY];
const KEYS = { Wind: 'd', Lightning: 'r', Light: '1', Medium: '2', Heavy: '3' };

test('the daily run is won at par from the lobby, through Back and a reload', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const today = page.getByRole('region', { name: 'Today' });
  await page.clock.setFixedTime(`${DAY}T20:00Z`);
  await page.goto('arcade/magic-combat');
  await button('Go on a run').tap();
  await expect(page.getByRole('radio')).toHaveCount(16);
  await page.getByRole('link', { name: 'All games' }).tap();
  await today.getByRole('link', { name: 'Magic Combat Today’s challenge' }).tap();
  await expect(page.getByText('Daily run')).toBeVisible();

  for (const [stage, { lane }] of bestRoute(path).entries()) {
    const { enemy } = path[stage][lane];
    await page.getByRole('radio', { name: new RegExp(`^${enemy.name}`) }).tap();
    await button('Fight').tap();
    const fight = page.getByRole('region', { name: `Fight with ${enemy.name}` });
    await expect(fight).toBeFocused();
    if (stage === 0) {
      await page.goBack();
      await expect(page.getByRole('radiogroup')).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('radio', { name: new RegExp(`^${enemy.name}`) }).tap();
      await button('Fight').tap();
    }
    for (const [at, { element, strength }] of cheapestOf(hitsOn(enemy), enemy.lives).entries()) {
      if (stage === 1 && at === 1) {
        await page.reload();
        await expectReady(page);
      }
      for (const key of [KEYS[element] ?? element[0], KEYS[strength], 'Enter']) {
        await fight.press(key);
      }
    }
    await button('Continue').tap();
  }
  await expect(page.getByText(`${par} energy, par ${par}`)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'All games' }).tap();
  await expect(today.getByRole('link', { name: /^Magic Combat Done/ })).toBeVisible();
});

test('the fight has the keyboard as soon as its page opens', async ({ page }) => {
  await page.goto('arcade/magic-combat');
  await expect(page.getByRole('region', { name: /^Fight with/ })).toBeFocused();
});
