import { PRESETS } from '../packages/minesweeper/dist/index.js';
import { dailyBoard } from '../packages/minesweeper/dist/solver.js';
import {
  button,
  cell,
  cellsThatAre,
  openBoard,
  savedState,
  winByHints,
} from './support/minesweeper.js';
import { expect, expectAccessible, expectNoScroll, PHONE, test } from './support/test.js';

/** After the top left is revealed, the mines at 20 and 34 are plain and 27 is safe. */
const at = { safe: [4, 7], mine: [3, 7] };

test('a no-guess board is dealt in a worker, and hints alone clear it', async ({ page }) => {
  await page.goto('arcade/minesweeper');
  await button(page, 'Options').click();
  await page.getByRole('radio', { name: /Beginner/ }).check();
  await page.getByRole('switch', { name: 'No guessing' }).check();
  await page.getByRole('slider', { name: 'Mines' }).fill('25');
  await expectAccessible(page);
  await button(page, 'Play').click();
  expect(page.workers()).toEqual([]);
  await cell(page, 5, 5).click();
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
  expect(page.workers()).toHaveLength(1);
  await winByHints(page);
  await button(page, 'Review').click();
  await expect(page.getByText('A game with help sets no record.')).toBeVisible();
  await button(page, 'New game').click();
  expect(await savedState(page)).toMatchObject({ noGuess: true, mines: 25, assisted: false });
});

test('where no fair board is found, the page stays live and the player chooses', async ({
  page,
}) => {
  await openBoard(page, { width: 40, height: 40, mines: 1000, noGuess: true });
  await page.getByRole('gridcell').first().click();
  await expect(page.getByText('Laying the mines…').first()).toBeVisible();
  await button(page, 'Flag mode').click();
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Try again').waitFor({ timeout: 120_000 });
  await button(page, 'Allow guessing').click();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/empty/);
  expect(await savedState(page)).toMatchObject({ noGuess: false, mines: 1000 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a hint says where to look, then the move, and no cell shifts', async ({ page }) => {
    await openBoard(page);
    await cell(page, 1, 1).tap();
    const before = await page.getByRole('grid').boundingBox();
    await button(page, 'Hint').tap();
    await expect(page.getByText('Look at the marked number.')).toBeVisible();
    await expect(cellsThatAre(page, '\\d, circled')).toHaveCount(1);
    await expect(cellsThatAre(page, 'covered, safe')).toHaveCount(0);
    await expectAccessible(page);
    await button(page, 'Show the move').tap();
    await expect(page.getByText(/already touches all of its mines/)).toBeVisible();
    await expect(cell(page, ...at.mine)).toHaveAccessibleName(/must be a mine/);
    await expectNoScroll(page);
    expect(await page.getByRole('grid').boundingBox()).toEqual(before);
    await cellsThatAre(page, 'covered, safe').tap();
    await expect(cell(page, ...at.safe)).toHaveAccessibleName(/: 2$/);
    await expect(button(page, 'Close')).toBeHidden();
  });
});

test('the overlay ignores flags, follows the game, and ends with it', async ({ page }) => {
  await openBoard(page);
  await cell(page, 1, 1).click();
  await cell(page, ...at.safe).click({ button: 'right' });
  await page.keyboard.press('p');
  await expect(cell(page, ...at.safe)).toHaveAccessibleName(/flagged, 0% chance of a mine/);
  await expect(cell(page, ...at.mine)).toHaveAccessibleName(/covered, 100% chance/);
  await expectAccessible(page);
  await page.keyboard.press('f');
  await page.keyboard.press('Enter');
  await expect(cell(page, ...at.safe)).toHaveAccessibleName(/: 2$/);
  await page.keyboard.press('F2');
  await expect(button(page, 'Chances of a mine')).toHaveAttribute('aria-pressed', 'false');
});

test('asking before the first reveal costs no record', async ({ page }) => {
  await openBoard(page, PRESETS.beginner);
  await button(page, 'Hint').click();
  await expect(page.getByText('Start anywhere')).toBeVisible();
  await cell(page, 1, 1).click();
  expect(await savedState(page)).toMatchObject({ clicks: 1, assisted: false });
});

for (const [verdict, layout, fatal, words, safe] of [
  ['A blunder', [20, 34, 47, 48], at.mine, 'The numbers showed that this was a mine.', 1],
  ['A needless guess', [20, 32, 39, 46, 48], [7, 7], 'The ticked cell', 1],
  ['Bad luck', [5, 6, 12, 19, 26, 33, 40, 47], [1, 7], 'No cell was certain', 0],
]) {
  test(`review calls a loss "${verdict}"`, async ({ page }) => {
    await openBoard(page, { width: 7, height: 7, layout });
    await cell(page, 1, 1).click();
    await cell(page, ...fatal).click();
    await button(page, 'Review').click();
    await expect(page.getByText(`${verdict}.`)).toBeVisible();
    await expect(page.getByText(words)).toBeVisible();
    await expect(cellsThatAre(page, 'covered, safe').first()).toHaveCount(safe);
    await expectAccessible(page);
    if (safe) {
      await button(page, 'Why?').click();
      await expect(page.getByText('Move 1 of 2')).toBeVisible();
      await expect(page.getByText(/(are safe|is a mine)\./)).toBeVisible();
      await expect(cell(page, ...fatal)).toHaveAccessibleName(
        verdict === 'A blunder' ? /, a mine$/ : /covered/,
      );
      await expect(page.getByRole('grid').locator(':focus')).toHaveCount(1);
    }
  });
}

test('the daily board is the same in every time zone, and only its first try counts', async ({
  browser,
  arcade,
}) => {
  const { layout, start } = dailyBoard('2027-03-14').value;
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Honolulu']) {
    const page = await browser.newPage({ timezoneId, baseURL: arcade });
    await page.clock.setSystemTime('2027-03-14T11:00:00Z');
    await page.goto('arcade/minesweeper');
    for (const origin of ['daily', 'retried']) {
      await button(page, 'Options').click();
      await page.getByRole('radio', { name: /Daily/ }).check();
      await button(page, 'Play').click();
      await cellsThatAre(page, 'covered, safe to start').click();
      expect(await savedState(page, 'daily')).toMatchObject({ layout, start, origin });
      await page.getByRole('gridcell').nth(layout[0]).click();
      await button(page, 'New game').click();
      expect(await savedState(page)).toMatchObject({ layout: null, origin: 'dealt' });
    }
    await page.close();
  }
});

test('while a marked start is covered, it is the hint, and no loss is bad luck', async ({
  page,
}) => {
  await openBoard(page, { width: 7, height: 7, layout: [47, 48], start: 0 });
  await cell(page, 6, 7).click();
  await button(page, 'Hint').click();
  await expect(page.getByText('Start on the cell with the green dot')).toBeVisible();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/safe to start/);
  await cell(page, 7, 7).press('Enter');
  await button(page, 'Review').click();
  await expect(page.getByText('A needless guess.')).toBeVisible();
});

test('the daily board sets a record only when begun from the options, unseen', async ({ page }) => {
  const { layout, start, ...daily } = dailyBoard('2027-03-14').value;
  const played = () =>
    page.evaluate(
      () =>
        JSON.parse(localStorage['parlour:records:minesweeper'] ?? '{}').value?.daily.length ?? 0,
    );
  const lose = async (mines) => {
    await page.getByRole('gridcell').nth(mines[0]).click();
    await button(page, 'Review').click();
    await expect(page.getByText('A needless guess.')).toBeVisible();
  };
  await page.clock.setSystemTime('2027-03-14T11:00:00Z');
  for (const origin of ['daily', 'opened']) {
    const settings = JSON.stringify({ ...daily, layout, start, origin });
    await page.goto(`arcade/minesweeper?${new URLSearchParams({ settings })}`);
    await lose(layout);
  }
  await button(page, 'Options').click();
  await page.getByRole('radio', { name: /Daily/ }).check();
  await expect(page.getByText('You have had today’s try')).toBeVisible();
  expect(await played()).toBe(0);
  await page.clock.setSystemTime('2027-03-15T11:00:00Z');
  await page.reload();
  await button(page, 'Options').click();
  await page.getByRole('radio', { name: /Daily/ }).check();
  await button(page, 'Play').click();
  await lose(dailyBoard('2027-03-15').value.layout);
  await expect.poll(played).toBe(1);
});

test('hints work where workers are forbidden', async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await openBoard(page);
  await cell(page, 1, 1).click();
  await winByHints(page);
});
