import { expect } from '@playwright/test';
import { openTestSession, memoryStorage } from '../../packages/core/dist/testing.js';
import { minesweeper } from '../../packages/minesweeper/dist/index.js';
import { expectReady } from './test.js';

export const SAVE = 'parlour:save:minesweeper';

/**
 *     . . . . . . .
 *     . . . . . 1 1
 *     . . . . . 1 *
 *     . . . . . 2 2   the two cells between the mines stay covered at first
 *     . . . . . 1 *
 *     . . . . 1 3 3
 *     . . . . 1 * *
 */
export const KNOWN_BOARD = { width: 7, height: 7, layout: [20, 34, 47, 48] };

export const cell = (within, row, column) =>
  within.getByRole('gridcell', { name: `Row ${row}, column ${column}:` });

export const cellsThatAre = (within, state) =>
  within.getByRole('gridcell', { name: new RegExp(`: ${state}$`) });

export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** Opens the arcade's game on a board of the test's choosing, by way of a real save. */
export async function openBoard(page, config = KNOWN_BOARD) {
  const storage = memoryStorage();
  await openTestSession(minesweeper, { storage }).restart(config);
  await page.addInitScript(
    ([key, save]) => localStorage.getItem(key) ?? localStorage.setItem(key, save),
    [SAVE, storage.getItem(SAVE)],
  );
  await page.goto('arcade/minesweeper');
  await expectReady(page);
  await page.getByRole('grid').waitFor();
}

/** The state of the player's own game, or of the side game of that name. */
export const savedState = (page, side) =>
  page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key)).match.state,
    side ? `${SAVE}:${side}` : SAVE,
  );

/** Follows hints by keyboard to the end, and fails if one is a guess. */
export async function winByHints(page) {
  const advised = cellsThatAre(page, 'covered, (safe|a mine|best guess)').first();
  const review = button(page, 'Review');
  for (;;) {
    await page.keyboard.press('h');
    await page.keyboard.press('h');
    await advised.or(review).first().waitFor();
    if (await review.isVisible()) {
      return expect(page.getByText(/^Cleared in/)).toBeVisible();
    }
    const name = await advised.getAttribute('aria-label');
    expect(name).not.toContain('guess');
    await advised.press(name.endsWith('safe') ? 'Enter' : 'f');
    await expect(button(page, 'Close')).toBeHidden();
  }
}
