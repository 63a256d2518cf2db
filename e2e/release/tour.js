// Plays each game on the page of `site/every-game.js`, or on its twin in tags.
import { expectTab } from '../support/library.js';
import { cards, flashedNumbers, perfectMemory, watchFlashes } from '../support/memory.js';
import { button, cell } from '../support/minesweeper.js';
import { tap } from '../support/rithmomachia.js';
import { expect } from '../support/test.js';
import { countAnswers } from '../support/workers.js';

/** Gathers the page's warnings and errors. A failed hydration is one of them. */
export function watchConsole(page) {
  const complaints = [];
  page.on('console', (message) => {
    const isIcon = message.location().url.endsWith('favicon.ico');
    if (['warning', 'error'].includes(message.type()) && !isIcon) {
      complaints.push(message.text());
    }
  });
  return complaints;
}

async function inWorker(page, act) {
  const answers = () => page.evaluate(() => window.answers);
  const before = await answers();
  await act();
  await expect.poll(answers, 'a worker answers').toBeGreaterThan(before);
}

const plays = {
  async Lightning(game, page) {
    await watchFlashes(page);
    await button(game, 'Start').click();
    for (const number of await flashedNumbers(page)) {
      await game.getByRole('textbox', { name: 'Type a number' }).pressSequentially(`${number}`);
    }
    await expect(game.getByRole('heading', { name: 'Every number found!' })).toBeVisible();
  },
  async Minesweeper(game, page) {
    await inWorker(page, () => cell(game, 5, 5).click());
    await expect(cell(game, 5, 5)).toHaveAccessibleName(/empty/);
    await button(game, 'Hint').click();
    await inWorker(page, () => button(game, 'Help me').click());
    await expect(button(game, 'Show the move')).toBeVisible();
  },
  async Pairs(game, page) {
    await button(game, 'Start').click();
    await expect(cards(game)).toHaveCount(12);
    const memory = perfectMemory();
    for (let place = await memory.next(game); place !== null; place = await memory.next(game)) {
      await cards(game).nth(place).click();
    }
    await expect(game.getByRole('img', { name: /of 5 stars/ })).toBeVisible();
    await expect(button(page.getByTestId('Pairs again'), 'Start')).toBeVisible();
  },
  async Rithmomachia(game, page) {
    await game.getByRole('radio', { name: 'Computer' }).check();
    await button(game, 'Start').click();
    await inWorker(page, () => tap(game, 'N2 C2'));
    await expect(game.getByRole('status')).toContainText('Your move');
  },
  async Combat(game) {
    await button(game, 'Storm, double-edged').click();
    await button(game, 'Attack').click();
    await expect(game.getByRole('alertdialog', { name: 'Victory' })).toBeVisible();
  },
  async Book(book) {
    await book.getByRole('tab', { name: 'The Marmalade Lion' }).click();
    await expectTab(book, 'The Marmalade Lion');
    await expect(book.getByRole('tabpanel')).toContainText(/lion/i);
  },
};

export async function playEveryGame(page, url) {
  await page.addInitScript(countAnswers);
  await page.goto(url);
  // A server sends the book's box empty, so its tabs show that the page has hydrated.
  await page.getByTestId('Book').getByRole('tablist').waitFor({ timeout: 120_000 });
  for (const [name, play] of Object.entries(plays)) {
    await play(page.getByTestId(name), page);
  }
}
