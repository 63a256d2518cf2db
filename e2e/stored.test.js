import { readFileSync } from 'node:fs';
import { button } from './support/minesweeper.js';
import { test } from './support/rooms.js';
import { expect } from './support/test.js';

const stored = JSON.parse(
  readFileSync(new URL('fixtures/device-v1.json', import.meta.url), 'utf8'),
);

test('version 1 settings and records open whole', async ({ page, server }) => {
  await page.goto(`${server.url}/health`);
  await page.evaluate(
    (all) =>
      Object.entries(all).forEach(([key, value]) =>
        localStorage.setItem(key, JSON.stringify(value)),
      ),
    stored,
  );
  await page.goto(`${server.url}/settings`);
  for (const name of ['Deutsch', 'Dunkel', 'Kreis', 'Abwechselnd']) {
    await expect(page.getByRole('radio', { name })).toBeChecked();
  }
  // The two that were stored, and sound, which is on until it is switched off.
  await expect(page.getByRole('switch', { checked: true })).toHaveCount(3);
  await page.goto(`${server.url}/arcade/minesweeper`);
  await expect(page.getByRole('grid')).toHaveCSS('--pl-hold', '250ms');
  await button(page, 'Optionen').click();
  await page.getByRole('tab', { name: 'Rekorde' }).click();
  await expect(page.getByRole('cell', { name: '12,345' })).toBeVisible();
  await page.goto(`${server.url}/room`);
  await expect(page.getByRole('textbox', { name: 'Dein Name' })).toHaveValue('Ada');

  await page.goto(`${server.url}/arcade/memory-pairs`);
  await expect(page.getByRole('textbox', { name: 'Name von Spieler 1' })).toHaveValue('Ada');
  await button(page, 'Los geht’s').click();
  const dealt = await page.evaluate(
    () => JSON.parse(localStorage['parlour:save:memory-pairs']).match.state.cards,
  );
  for (const place of [...dealt.keys()].sort((a, b) => dealt[a].value - dealt[b].value)) {
    await page
      .getByRole('button', { name: /^Karte/ })
      .nth(place)
      .click();
  }
  await expect(page.getByText('Bestleistung: 6 Züge in 0:00')).toBeVisible();
  await expect(page.getByText('neue Bestleistung')).toHaveCount(0);
});
