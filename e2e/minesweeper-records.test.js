import { readFileSync } from 'node:fs';
import { PRESETS } from '../packages/minesweeper/dist/index.js';
import {
  button,
  cell,
  cellsThatAre,
  KNOWN_BOARD,
  openBoard,
  savedState,
} from './support/minesweeper.js';
import { expect, expectAccessible, test } from './support/test.js';

const RECORDS = 'packages/minesweeper/src/fixtures/records-v1.json';

async function openPage(page, name) {
  await button(page, 'Options').click();
  await page.getByRole('tab', { name }).click();
}

async function give(page, label, name, content) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function take(page, label) {
  const download = page.waitForEvent('download');
  await button(page, label).click();
  return readFileSync(await (await download).path());
}

/** Ends the game by looking at the save. */
async function finish(page, wins) {
  await page.getByRole('gridcell').first().click();
  for (let state; (state = await savedState(page)).endedAt === null;) {
    const { cover, layout } = state;
    const next = [...cover].findIndex((mark, at) => mark === '#' && layout.includes(at) !== wins);
    await page.getByRole('gridcell').nth(next).click();
  }
}

const totals = (page) => page.getByRole('definition');

test('wins and losses enter the records once, and retries do not', async ({ page }) => {
  await openBoard(page, PRESETS.beginner);
  await finish(page, false);
  await button(page, 'Review').click();
  await button(page, 'Retry the same mines').click();
  await finish(page, true);
  await expect(page.getByText(/^3BV \d+ · .*\/s · \d+%$/)).toBeVisible();
  await page.keyboard.press('F2');
  await finish(page, true);
  await expect(page.getByText('Best time!')).toBeVisible();
  await page.reload();
  await button(page, 'Explain').click();
  await expect(page.getByText('Number 1 of your best times.')).toBeVisible();
  await openPage(page, 'Records');
  await expect(totals(page)).toHaveText(['2', '50%', '1', '1']);
  await expect(page.getByRole('img', { name: /Your only win/ })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Best times' }).getByRole('row')).toHaveCount(2);
  await expectAccessible(page);
});

test('records are imported once, exported whole, and kept when a file is bad', async ({ page }) => {
  const file = readFileSync(RECORDS, 'utf8');
  await openBoard(page, PRESETS.beginner);
  await openPage(page, 'Records');
  for (const added of [5, 0]) {
    await give(page, 'Import', 'records.json', file);
    await expect(page.getByText(`${added} games were added`)).toBeVisible();
  }
  await give(page, 'Import', 'records.json', file.slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(totals(page)).toHaveText(['3', '67%', '1', '1']);
  expect(JSON.parse(await take(page, 'Export'))).toEqual(JSON.parse(file));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Full');
    };
  });
  await give(page, 'Import', 'records.json', file);
  await expect(page.getByRole('alert')).toContainText('would not store');
});

test('a finished board goes out as a link and as MBF, and comes back', async ({ page }) => {
  await openBoard(page, PRESETS.expert);
  await cell(page, 4, 4).click();
  await openPage(page, 'Share');
  await expect(page.getByText('Its mines are secret')).toBeVisible();
  await button(page, 'Back').click();
  const { layout, start } = await savedState(page);
  await page.getByRole('gridcell').nth(layout[0]).click();
  await openPage(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link to the same mines' }).inputValue();
  await expectAccessible(page);
  const file = await take(page, 'Save as MBF');
  expect([...file.subarray(0, 4), file.length]).toEqual([30, 16, 0, 99, 202]);

  await give(page, 'Open an MBF file', 'board.mbf', file);
  await expect(page.getByText('30×16, mines: 99')).toBeVisible();
  await button(page, 'Play').click();
  expect(await savedState(page, 'opened')).toMatchObject({ layout, start: null, origin: 'opened' });
  await openPage(page, 'Share');
  await page.getByRole('textbox', { name: 'Paste a link or code' }).fill(link);
  await button(page, 'Play').click();
  expect(await savedState(page, 'opened')).toMatchObject({ layout, start, origin: 'opened' });

  await page.goto(link);
  await expect(cell(page, 4, 4)).toHaveAccessibleName(/safe to start/);
  await page.getByRole('gridcell').nth(layout[0]).click();
  await expect(cellsThatAre(page, 'mine')).toHaveCount(98);
  await button(page, 'New game').click();
  await page.goto(link);
  await expect(cell(page, 4, 4)).toHaveAccessibleName(/safe to start/);
});

test('a damaged file or link is refused with its cause, and the game is kept', async ({ page }) => {
  await openBoard(page, { ...KNOWN_BOARD, origin: 'opened' });
  await cell(page, 1, 1).click();
  await openPage(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link to the same mines' }).inputValue();
  await give(page, 'Open an MBF file', 'board.mbf', [9, 9, 0, 1, 8, 0]);
  await expect(page.getByText('9×9, mines: 1')).toBeVisible();
  await give(page, 'Open an MBF file', 'board.mbf', [9, 9, 0, 1, 9, 0]);
  await expect(page.getByRole('alert')).toContainText('a mine outside its board');
  await button(page, 'Play').click();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty/);
  for (const damaged of [link.replace('7x7', '7x8'), link.slice(0, -12)]) {
    await page.goto(damaged);
    await expect(page.getByRole('alert')).toContainText('cut short or changed');
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty/);
  }
  await button(page, 'Dismiss').click();
  await expect(page).toHaveURL(/minesweeper\/?$/);
});

test('a preset begun on a link’s page is the player’s own game, and the link stays true', async ({
  page,
}) => {
  const link = `arcade/minesweeper?${new URLSearchParams({ settings: JSON.stringify(KNOWN_BOARD) })}`;
  await page.goto(link);
  await cell(page, 1, 1).click();
  await expect(page.getByText('A shared board')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Options').click();
  await page.getByRole('radio', { name: /Beginner/ }).check();
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/minesweeper\/?$/);
  await cell(page, 5, 5).click();
  await page.reload();
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  await page.goBack();
  await expect(page.getByRole('gridcell')).toHaveCount(49);
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty/);
});

test('Back closes the guide, then the options, and then leaves', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Minesweeper', exact: true }).click();
  await button(page, 'Options').click();
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Play')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('grid')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Minesweeper', exact: true })).toBeVisible();
});

test('a win is shared with its time during the fireworks, and played back from the records', async ({
  page,
}) => {
  await openBoard(page, PRESETS.beginner);
  await finish(page, true);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link to the same mines' }).inputValue();
  await expectAccessible(page);
  await page.goBack();
  await openPage(page, 'Records');
  const replay = page.getByRole('button', { name: /s: replay$/ });
  const seconds = await replay.textContent();
  await replay.click();
  await page.getByRole('slider', { name: 'Time' }).press('End');
  await expect(cellsThatAre(page.getByRole('dialog'), 'flagged')).toHaveCount(10);
  await expectAccessible(page);
  await page.goto(link);
  await expect(page.getByText(`Time to beat: ${seconds} s`)).toHaveCount(2);
});

test('the map of a board that pans follows it, and leads to any part', async ({ page }) => {
  await openBoard(page, { width: 60, height: 60, mines: 300 });
  const map = page.getByRole('img', { name: /^In sight/ });
  await expect(map).toHaveAccessibleName(/rows 1–\d+, columns 1–/);
  await map.click({ position: { x: 38, y: 38 } });
  await expect(map).toHaveAccessibleName(/rows \d+–60, columns \d+–60/);
  await expect(page.locator('[data-cell="3599"]')).toBeInViewport();
});
