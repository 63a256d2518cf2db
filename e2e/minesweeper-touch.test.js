import { button, cell, cellsThatAre, openBoard, SAVE } from './support/minesweeper.js';
import { expect, expectNoScroll, fingers, middleOf, PHONE, test } from './support/test.js';

test.use(PHONE);

test('the default board and its header fit a phone, upright and on its side', async ({ page }) => {
  await page.goto('arcade/minesweeper');
  await expect(page.getByRole('gridcell')).toHaveCount(198);
  for (const [size, rows] of [
    [PHONE.viewport, 18],
    [{ width: 734, height: 343 }, 11],
  ]) {
    await page.setViewportSize(size);
    await expect(page.getByRole('row')).toHaveCount(rows);
    await expectNoScroll(page);
    await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
    expect((await cell(page, 1, 1).boundingBox()).width).toBeGreaterThanOrEqual(27);
    for (const control of await page.getByRole('button').all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
      expect(await control.boundingBox()).toMatchObject({ width: 44, height: 44 });
    }
  }
});

test('a dealt board is won by tapping, and a tap ends the fireworks', async ({ page }) => {
  await page.goto('arcade/minesweeper');
  await cell(page, 9, 6).tap();
  await expect(cell(page, 9, 6)).toHaveAccessibleName(/empty/);
  const state = () => page.evaluate((key) => JSON.parse(localStorage[key]).match.state, SAVE);
  for (let now = await state(); now.status === 'playing'; now = await state()) {
    const safe = [...now.cover].findIndex((mark, at) => mark === '#' && !now.layout.includes(at));
    await page.getByRole('gridcell').nth(safe).tap();
  }
  await expect(page.getByRole('status')).toContainText('You won');
  await expect(cellsThatAre(page, 'flagged')).toHaveCount(30);
  await expect(page.locator('[data-face=thumbs-up]')).toBeVisible();
  await expect(page.locator('canvas')).toBeVisible();
  await page.touchscreen.tap(200, 300);
  await expect(page.locator('canvas')).toHaveCount(0);
  await expect(button(page, 'Previous move')).toBeVisible();
});

test('a loss shows the mines and judges the flags, then can be reviewed and retried', async ({
  page,
}) => {
  await openBoard(page);
  await cell(page, 1, 1).tap();
  await button(page, 'Flag mode').tap();
  await cell(page, 3, 7).tap();
  await cell(page, 4, 7).tap();
  await button(page, 'Flag mode').tap();
  await cell(page, 5, 7).tap();
  await expect(cell(page, 3, 7)).toHaveAccessibleName(/flagged/);
  await expect(cell(page, 4, 7)).toHaveAccessibleName(/wrong flag/);
  await expect(cell(page, 5, 7)).toHaveCSS('background-color', 'rgb(255, 0, 0)');
  await expect(cellsThatAre(page, 'mine')).toHaveCount(2);
  await expect(page.locator('[data-face=thumbs-down]')).toBeVisible();

  await button(page, 'Review').tap();
  await button(page, 'Previous move').tap();
  await expect(page.getByText('Move 3 of 4')).toBeVisible();
  await expect(cell(page, 5, 7)).toHaveAccessibleName(/covered/);
  await button(page, 'Retry the same mines').tap();
  await expect(cellsThatAre(page, 'covered')).toHaveCount(49);
  await cell(page, 5, 7).tap();
  await expect(cell(page, 5, 7)).toHaveAccessibleName(/exploded/);
});

test('a hold shows its progress, flags once, and lifting reveals nothing', async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (ms) => window.buzzes.push(ms);
  });
  await page.clock.install();
  await openBoard(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const finger = await fingers(page);
  const target = cell(page, 2, 2);
  for (const [before, after] of [
    [/covered/, /flagged/],
    [/flagged/, /covered/],
  ]) {
    await finger.down(await middleOf(target));
    await expect(target).toHaveAttribute('data-pressed', 'down');
    await page.clock.runFor(399);
    await expect(target).toHaveAttribute('data-pressed', 'hold');
    await expect(target).toHaveAccessibleName(before);
    await page.clock.runFor(1);
    await expect(target).toHaveAccessibleName(after);
    // Android adds this to a long press.
    await target.dispatchEvent('contextmenu');
    await finger.up();
    await page.clock.runFor(600);
    await expect(target).toHaveAccessibleName(after);
  }
  expect(await page.evaluate(() => window.buzzes)).toEqual([50, 50]);
});

test('in flag mode a hold reveals, on a phone that cannot vibrate', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await openBoard(page);
  await button(page, 'Flag mode').tap();
  await cell(page, 3, 7).tap();
  await expect(cell(page, 3, 7)).toHaveAccessibleName(/flagged/);
  const finger = await fingers(page);
  await finger.down(await middleOf(cell(page, 1, 1)));
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty/);
  await finger.up();
  await cell(page, 3, 6).tap();
  await expect(cell(page, 4, 7)).toHaveAccessibleName(/: 2/);
});

test('sliding, a cancelled touch and a second finger do nothing; a wobble still taps', async ({
  page,
}) => {
  await page.clock.install();
  await openBoard(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const finger = await fingers(page);
  const { x, y } = await middleOf(cell(page, 2, 2));
  const place = await page.getByRole('grid').boundingBox();
  for (const gesture of [
    () => finger.move({ x, y: y + 20 }).then(finger.up),
    () => finger.cancel(),
    () => finger.down({ x, y, id: 0 }, { x: x + 90, y, id: 1 }).then(finger.up),
  ]) {
    await finger.down({ x, y });
    await gesture();
    await page.clock.runFor(1000);
  }
  await expect(cellsThatAre(page, 'covered')).toHaveCount(49);
  expect(await page.getByRole('grid').boundingBox()).toEqual(place);
  await finger.down({ x, y });
  await finger.move({ x: x + 6, y });
  await finger.up();
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/empty/);
});

test('Expert turns upright, pans under a finger and zooms with a pinch', async ({ page }) => {
  await openBoard(page, { width: 30, height: 16, mines: 99 });
  await expect(page.getByRole('row')).toHaveCount(30);
  await expectNoScroll(page);
  const box = () => cell(page, 1, 1).boundingBox();
  const first = await box();
  expect(first.width).toBe(24);
  const finger = await fingers(page);
  await finger.down({ x: 200, y: 500 });
  for (const y of [470, 400, 300]) {
    await finger.move({ x: 200, y });
  }
  await finger.up();
  await expect.poll(async () => (await box()).y).toBeLessThan(first.y - 100);

  const pair = (gap) => [
    { x: 200 - gap, y: 300, id: 0 },
    { x: 200 + gap, y: 300, id: 1 },
  ];
  await finger.down(...pair(40));
  await finger.move(...pair(60));
  await finger.move(...pair(80));
  await finger.up();
  await expect.poll(async () => Math.round((await box()).width)).toBe(48);
  await expect(cellsThatAre(page, 'covered')).toHaveCount(480);
});

test('a slider stays where the finger leaves it', async ({ page }) => {
  await page.goto('arcade/minesweeper');
  await button(page, 'Options').tap();
  const width = page.getByRole('slider', { name: 'Width' });
  const { x, y } = await middleOf(width);
  const finger = await fingers(page);
  await finger.down({ x: x - 100, y });
  await finger.move({ x: x - 50, y });
  await finger.move({ x, y });
  await finger.up();
  await expect(width).toHaveValue(/^5[23]$/);
  await expectNoScroll(page);
});

for (const viewport of [PHONE.viewport, { width: 734, height: 343 }, { width: 320, height: 568 }]) {
  test(`the verdict hides no cell that it speaks of, at ${viewport.width} px`, async ({ page }) => {
    await page.setViewportSize(viewport);
    // A wall of mines has one safe cell in its top row, and the mine that is hit in its last.
    const layout = [...Array(18).keys()].map((row) => row * 11 + 5).slice(1);
    await openBoard(page, { width: 11, height: 18, layout });
    for (const at of [0, layout.at(-1)]) {
      await page.locator(`[data-cell="${at}"]`).tap();
    }
    await button(page, 'Review').tap();
    await expect(page.getByText('A blunder.')).toBeVisible();
    const hidden = await page.locator('[data-note], [data-state=exploded]').evaluateAll((cells) =>
      cells.map((spoken) => {
        const { x, y, width } = spoken.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + width / 2) !== spoken;
      }),
    );
    expect(hidden.length).toBeGreaterThan(1);
    expect(hidden).not.toContain(true);
    await button(page, 'Options').tap();
    await expect(button(page, 'How to play')).toBeInViewport({ ratio: 1 });
  });
}
