import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { serveFiles } from './support/file-server.js';
import { cards } from './support/memory.js';
import { button } from './support/minesweeper.js';
import { expect, expectAccessible, PHONE, test } from './support/test.js';

test.use(PHONE);

test('the sheet’s two lines play the chosen settings on another site', async ({ page }, info) => {
  const lines = page.getByRole('textbox', { name: 'The two lines' });
  await page.goto('arcade/memory-pairs/');
  await page.getByRole('radio', { name: /^8\b/ }).check();
  await button(page, 'Put this on your site').click();
  await expect(lines).toHaveValue(/<parlour-memory-pairs config='{"pairs":8}'>/);
  await expectAccessible(page, 'dialog');
  await page.goBack();

  await button(page, 'Start').click();
  await button(page, 'Put this on your site').click();
  await page.getByText('Lock the settings').click();
  await expect(lines).toHaveValue(/ config='{"pairs":8}' locked>/);
  const folder = info.outputPath('site');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'index.html'), `<!doctype html>${await lines.inputValue()}`);
  const site = await serveFiles(folder);
  await page.goto(site.url);
  await expect(cards(page)).toHaveCount(16);
  site.close();
});
