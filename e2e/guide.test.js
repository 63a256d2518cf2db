import { begin, button, note, pull, tap } from './support/rithmomachia.js';
import { expect, expectAccessible, middleOf, PHONE, test } from './support/test.js';

const SECTIONS = {
  Overview: 'Overview',
  Pieces: 'Your Pieces',
  Capture: 'Capture Rules',
  Strategy: 'Strategy Tips',
  Harmony: 'Harmony (Progressions)',
  Victory: 'Victory Conditions',
};
const CENTRED = { x: 495, y: 150, width: 450, height: 600 };

const guide = (page) => page.getByRole('dialog');
const tab = (page, name) => page.getByRole('tab', { name });
const title = (page) => guide(page).getByRole('heading', { level: 2 });
const handle = (page, edge) => page.locator(`.parlour-guide-handle[data-edge=${edge}]`);
const expectBox = (page, box) => expect.poll(() => guide(page).boundingBox()).toEqual(box);

async function openGuide(page, settings) {
  await begin(page, settings);
  await button(page, 'Guide').click();
  await expect(guide(page)).toHaveAccessibleName('Rithmomachia Playing Guide');
}

test('it opens centred above the board, closes three ways, and leaves nothing behind', async ({
  page,
}) => {
  await openGuide(page);
  await expectBox(page, CENTRED);
  await expect(page.locator('.parlour-game .parlour-guide:modal')).toHaveCount(1);
  for (const close of [
    () => button(page, 'Close').click(),
    () => page.mouse.click(100, 450),
    async () => {
      // In the middle of a drag.
      await title(page).hover();
      await page.mouse.down();
      await page.mouse.move(300, 100);
      await page.keyboard.press('Escape');
      await page.mouse.up();
    },
  ]) {
    await close();
    await expect(guide(page)).toHaveCount(0);
    await expect(button(page, 'Guide')).toBeFocused();
    await button(page, 'Guide').click();
    await page.mouse.move(800, 200);
    await expectBox(page, CENTRED);
  }
  await page.goto('');
  await page.getByRole('link', { name: 'Rithmomachia', exact: true }).click();
  await button(page, 'Guide').click();
  await expect(guide(page)).toBeVisible();
  await page.goBack();
  await expect(page.locator('.parlour-guide')).toHaveCount(0);
  await expect(page.locator('body')).toHaveCSS('pointer-events', 'auto');
  await expect(page.locator('body')).toHaveCSS('overflow', 'visible');
});

test('the header drags it, and it stays put through sections and languages', async ({ page }) => {
  await openGuide(page);
  await expect(title(page)).toHaveCSS('cursor', 'move');
  await pull(page, await middleOf(title(page)), -200, 40);
  await pull(page, await middleOf(handle(page, 'e')), 50, 0);
  const moved = { x: 295, y: 190, width: 500, height: 600 };
  await expectBox(page, moved);
  await tab(page, 'Capture').click();
  await button(page, 'DE').click();
  await expect(guide(page).getByRole('heading', { name: 'So wird geschlagen' })).toBeVisible();
  await expectBox(page, moved);
  await pull(page, await middleOf(title(page)), 0, -215);
  await expectBox(page, { ...moved, y: 0 });
  await button(page, 'Schließen').click();
  await expect(note(page)).toContainText('White to move');
});

test('each of eight handles resizes it, within its limits', async ({ page }) => {
  await openGuide(page);
  const outline = () =>
    handle(page, 'n').evaluate((element) => getComputedStyle(element, '::after').content);
  await page.mouse.move(10, 10);
  expect(await outline()).toBe('none');
  await title(page).hover();
  expect(await outline()).toBe('""');
  const cursors = {
    n: 'ns',
    s: 'ns',
    e: 'ew',
    w: 'ew',
    ne: 'nesw',
    sw: 'nesw',
    nw: 'nwse',
    se: 'nwse',
  };
  for (const [edge, cursor] of Object.entries(cursors)) {
    const along = (less, more) => (edge.includes(less) ? -40 : edge.includes(more) ? 40 : 0);
    const [dx, dy] = [along('w', 'e'), along('n', 's')];
    await expect(handle(page, edge)).toHaveCSS('cursor', `${cursor}-resize`);
    await pull(page, await middleOf(handle(page, edge)), dx, dy);
    await expectBox(page, {
      x: CENTRED.x + Math.min(dx, 0),
      y: CENTRED.y + Math.min(dy, 0),
      width: CENTRED.width + Math.abs(dx),
      height: CENTRED.height + Math.abs(dy),
    });
    await pull(page, await middleOf(handle(page, edge)), -3 * dx, -3 * dy);
    await expectBox(page, CENTRED);
  }
  await pull(page, await middleOf(handle(page, 'nw')), -480, -100);
  await pull(page, await middleOf(handle(page, 'se')), 490, 140);
  await expectBox(page, { x: 15, y: 50, width: 1296, height: 720 });
  await page.setViewportSize({ width: 1000, height: 500 });
  await expectBox(page, { x: 15, y: 50, width: 900, height: 400 });
});

test('under 768 px it neither drags nor resizes', async ({ page }) => {
  await page.setViewportSize({ width: 767, height: 900 });
  await openGuide(page);
  const before = await guide(page).boundingBox();
  await pull(page, await middleOf(title(page)), 20, 60);
  await expectBox(page, before);
  await expect(handle(page, 'se')).toHaveCount(0);
  await page.setViewportSize({ width: 768, height: 900 });
  await expect(handle(page, 'se')).toHaveCount(1);
});

test('it busts out into a window that keeps the rules and the language', async ({
  page,
  context,
}) => {
  await openGuide(page, { rules: 'classical', bodies: 7 });
  await button(page, 'DE').click();
  const opening = context.waitForEvent('page');
  await button(page, 'In neuem Fenster öffnen').click();
  const popup = await opening;
  await tab(popup, 'Sieg').click();
  await expect(popup.getByText('Die Zahl deiner Gefangenen erreicht 7')).toBeVisible();
  expect(new URL(popup.url()).pathname).toMatch(/^\/arcade\/rithmomachia\/guide\/?$/);
  expect(await popup.evaluate(() => window.name)).toBe('RithmomachiaGuide');
  expect(await popup.locator('.parlour-guide').boundingBox()).toEqual({
    x: 0,
    y: 0,
    ...popup.viewportSize(),
  });
  await expect(guide(popup).or(button(popup, 'In neuem Fenster öffnen'))).toHaveCount(0);
  const closed = popup.waitForEvent('close');
  await button(popup, 'Schließen')
    .dispatchEvent('click')
    .catch(() => {});
  await closed;
});

for (const rules of ['modern', 'classical']) {
  test(`every section of the standalone ${rules} guide shows in both languages`, async ({
    page,
  }) => {
    await page.goto(`arcade/rithmomachia/guide/?rules=${rules}&settings=damaged`);
    const panel = page.getByRole('tabpanel');
    for (const [name, heading] of Object.entries(SECTIONS)) {
      await tab(page, name).click();
      await expect(panel.getByRole('heading', { level: 3 })).toHaveText(heading);
      await button(panel, 'Show me').first().click();
      await expect(note(panel).first()).toHaveText(/Just so|progression|wins/);
      const english = await panel.getByRole('paragraph').allTextContents();
      await button(page, 'DE').click();
      await expect(button(panel, 'Von vorn')).toBeVisible();
      const german = await panel.getByRole('paragraph').allTextContents();
      expect(german.filter((text) => english.includes(text) || /guide\.|\{\{/.test(text))).toEqual(
        [],
      );
      await button(page, 'EN').click();
    }
    await expectAccessible(page);
  });
}

test('pieces show beads in the game and in the guide once asked to', async ({ page }) => {
  await page.goto('settings/');
  await page.getByRole('switch', { name: /pieces/i }).check();
  await openGuide(page);
  await tab(page, 'Pieces').click();
  await expect(guide(page).locator('.parlour-rith-beads').first()).toBeVisible();
  await expect(page.locator('.parlour-rith-piece text')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await page.getByRole('switch').uncheck();
  await expect(page.locator('.parlour-rith-beads')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('it keeps within the viewport’s cap, and its diagrams play', async ({ page }) => {
    await openGuide(page);
    const { width, height } = await guide(page).boundingBox();
    expect([width, height]).toEqual([expect.closeTo(393 * 0.9, 0), expect.closeTo(659 * 0.8, 0)]);
    await tab(page, 'Overview').press('ArrowRight');
    await button(page, 'Next: Capture').click();
    const sum = page.getByRole('group', { name: 'Sum', exact: true });
    await tap(sum, 'K4 J4');
    await expect(note(sum)).toContainText('not the move we are after');
    await button(sum, 'Start again').click();
    await tap(sum, 'K4 F4');
    await expect(note(sum)).toContainText('Just so! F4 9 + 16 = 25');
    const ambush = page.getByRole('group', { name: 'Ambush' });
    await tap(ambush, 'L2 K2 G4');
    await expect(note(ambush)).toContainText('Just so!');
    await page.setViewportSize({ width: 734, height: 343 });
    await sum.evaluate((diagram) => diagram.scrollIntoView({ block: 'center' }));
    await expect(sum).toBeInViewport({ ratio: 0.99 });
    await tab(page, 'Victory').click();
    await expectAccessible(page);
  });
});

for (const [game, name] of [
  ['minesweeper', 'Minesweeper'],
  ['memory-pairs', 'Memory Pairs'],
  ['memory-quiz', 'Memory Lightning'],
]) {
  test(`${name} explains itself in the same window`, async ({ page }) => {
    await page.goto(`arcade/${game}/`);
    if (game === 'minesweeper') {
      await button(page, 'Options').click();
    }
    await button(page, 'How to play').click();
    await expect(guide(page)).toHaveAccessibleName(`How to play ${name}`);
    await expectBox(page, CENTRED);
    await pull(page, await middleOf(title(page)), 30, 20);
    await pull(page, await middleOf(handle(page, 'se')), 10, 10);
    await expectBox(page, { x: 525, y: 170, width: 460, height: 610 });
    await page.getByRole('tab').last().click();
    await expectAccessible(page);
    await button(page, 'DE').click();
    await expect(tab(page, 'Regeln')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(page, 'How to play')).toBeFocused();
    await button(page, 'How to play').click();
    await page.mouse.click(100, 450);
    await expect(guide(page)).toHaveCount(0);
  });
}
