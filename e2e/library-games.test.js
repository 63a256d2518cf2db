import {
  button,
  CLOUD,
  dialog,
  expectTab,
  LIGHTHOUSE,
  link,
  openBook,
  OVERDUE,
  press,
  test,
} from './support/library.js';
import { cell, cellsThatAre } from './support/minesweeper.js';
import { tap } from './support/rithmomachia.js';
import { expect, expectAccessible, PHONE } from './support/test.js';

const expectEnergy = (page, energy) =>
  expect(page.getByRole('img', { name: `Energy: ${energy}` })).toBeVisible();
const fight = (page) => page.getByRole('region', { name: /^Fight with/ });
const ending = (page, name) => page.getByRole('alertdialog', { name });
const enemyPicture = (page) => page.getByRole('button', { name: /An enemy waits here/ });

test.describe('magic combat', () => {
  test('from the hub, a fight is won by keyboard, pays once, and the energy is kept', async ({
    page,
  }) => {
    await page.goto('library/');
    await link(page, 'Overdue').press('Enter');
    await expect(page.getByRole('tabpanel')).toBeFocused();
    await press(page, 's', 'b');
    await expect(button(page, 'Battle!')).toHaveCount(0);
    await press(page, 'ArrowRight');
    await expectEnergy(page, 5);
    await press(page, 'b');
    await expect(fight(page)).toBeFocused();

    for (const [key, name] of [
      ['g', 'Matchup guide'],
      ['m', 'Magic circle'],
      ['i', 'Dossier'],
    ]) {
      await press(page, key);
      await expect(dialog(page, name)).toBeVisible();
      await expectAccessible(page);
      await press(page, key);
    }
    // S is the Sun here, and none of these is the book's.
    await press(page, 's', 'c', 'o', '/', 'ArrowRight');
    await expect(button(page, 'Sun, neutral')).toHaveAttribute('aria-pressed', 'true');
    await expectAccessible(page);
    await press(page, 'w', '2', 'Enter');
    await expect(ending(page, 'Victory')).toContainText('The Oven Newt is beaten.');
    await expect(button(page, 'Continue')).toBeEnabled();
    await press(page, 'Enter');
    await expectEnergy(page, 6);
    await expect(button(page, 'Start the slideshow')).toBeVisible();

    await page.reload();
    await enemyPicture(page).press('Enter');
    await expectEnergy(page, 6);
    await press(page, 'b');
    await expect(fight(page)).toBeFocused();
    await press(page, 'w', 'Enter');
    await expect(ending(page, 'Victory')).toContainText('Only the first win pays.');
    await expect(button(page, 'Continue')).toBeEnabled();
    await press(page, 'Enter', 'Tab');
    await expect(dialog(page, 'Slideshow')).toContainText('The Marmalade Lion');
    await expectEnergy(page, 6);
  });

  test('Back closes a sheet, then the fight, then the picture', async ({ page }) => {
    await openBook(page, OVERDUE);
    await press(page, 's', 'ArrowRight');
    await button(page, 'Battle!').click();
    await expect(fight(page)).toBeFocused();
    await press(page, 'i');
    await expect(dialog(page, 'Dossier')).toBeVisible();
    await page.goBack();
    await expect(dialog(page, 'Dossier')).toHaveCount(0);
    await expect(fight(page)).toBeVisible();
    await page.goBack();
    await expect(button(page, 'Battle!')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectTab(page, 'Intro');
  });

  test('a spent element stays spent after quitting, and fleeing brings it back', async ({
    page,
  }) => {
    await openBook(page, `${OVERDUE}#chapter=6`);
    await enemyPicture(page).click();
    await button(page, 'Battle!').click();
    await expect(button(page, 'Life, double-edged')).toBeVisible();
    await press(page, 'l', '3', 'Enter');
    await expect(fight(page)).toContainText('Heavy attack: −1 energy');
    await press(page, '1', 'l', 'Enter');
    await expect(page.getByRole('img', { name: 'Lives: 1 of 2' })).toBeVisible();
    await press(page, 'Escape');
    await button(page, 'Battle!').click();
    await expect(button(page, 'Life, spent')).toBeVisible();
    await press(page, 'q');
    await button(page, 'Battle!').click();
    await button(page, 'Flee').click();
    await button(page, 'Battle!').click();
    await expectEnergy(page, 3);
    await expect(page.getByRole('img', { name: 'Lives: 2 of 2' })).toBeVisible();
    await expect(button(page, 'Life, double-edged')).toBeVisible();
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('a fight is lost by touch, and a fresh start follows', async ({ page }) => {
      await page.goto('library/');
      await link(page, 'Overdue').tap();
      await page.getByRole('tab', { name: 'Mr Subsidence' }).tap();
      await enemyPicture(page).tap();
      await button(page, 'Battle!').tap();
      await fight(page).getByText('Light', { exact: true }).tap();
      for (const energy of [3, 1]) {
        await button(page, 'Storm, threat').tap();
        await button(page, 'Attack').tap();
        await expectEnergy(page, energy);
      }
      await expect(button(page, 'Attack')).toBeInViewport({ ratio: 1 });
      await button(page, 'Flee').tap();
      await expect(ending(page, 'Defeat')).toBeVisible();
      await expectAccessible(page);

      await page.reload();
      await enemyPicture(page).tap();
      await expectEnergy(page, 0);
      await button(page, 'Battle!').tap();
      await button(ending(page, 'No energy left'), 'Fresh start').tap();
      await expectEnergy(page, 5);
      await fight(page).getByText('Heavy', { exact: true }).last().tap();
      for (const element of ['Storm', 'Water', 'Sun']) {
        await page.getByRole('button', { name: `${element},` }).tap();
        await button(page, 'Attack').tap();
      }
      await expect(ending(page, 'Defeat')).toBeVisible();
    });
  });
});

for (const [device, options, hit] of [
  ['by touch', PHONE, (target) => target.tap()],
  ['by keyboard', {}, (target) => target.press('Enter')],
]) {
  test.describe(`the Contents games, ${device}`, () => {
    test.use(options);
    // The German book is played by touch, so that umlauts go through every game.
    const book = options.hasTouch ? CLOUD : LIGHTHOUSE;
    const status = (page) => page.getByRole('tabpanel').getByRole('status');
    const fetched = async (page, file) => (await page.request.get(book + file)).json();

    async function play(page, name) {
      await openBook(page, `${book}#chapter=6`);
      await hit(page.getByRole('button', { name }));
      await expect(status(page)).toBeVisible();
      await expectAccessible(page);
    }

    test('Word Cloud shows each word with its count', async ({ page }) => {
      await play(page, /Word Cloud/);
      const counts = Object.entries(await fetched(page, 'interactive_book_word_count.json'));
      await expect(page.getByRole('option')).toHaveCount(counts.length);
      const [[word, count]] = counts;
      const option = page.getByRole('option', { name: `“${word}” appears ${count} times.` });
      await (options.hasTouch ? option.tap() : option.focus());
      await expect(status(page)).toContainText(`${count} times`);
    });

    test('an anagram is solved', async ({ page }) => {
      await play(page, /Anagrams/);
      const tiles = page.getByRole('group', { name: 'Letters' });
      const sorted = (letters) => [...letters].sort().join('');
      const dealt = sorted((await tiles.textContent()).toLowerCase());
      const words = Object.keys(await fetched(page, 'interactive_book_word_count.json'));
      for (const letter of words.find((word) => sorted(word) === dealt)) {
        const tile = tiles.getByRole('button', { name: letter, pressed: false }).first();
        await (options.hasTouch ? tile.tap() : page.keyboard.type(letter));
      }
      await expect(status(page)).toContainText('Right! The word is');
      await press(page, 'c');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await hit(button(page, 'All games'));
      await press(page, 'c');
      await expect(dialog(page, 'Chapters')).toBeVisible();
    });

    test('every gap is filled', async ({ page }) => {
      await play(page, /Fill the Gaps/);
      await hit(button(page, 'Show solution'));
      const answers = await page.getByRole('mark').allTextContents();
      expect(answers).toHaveLength(3);
      await hit(button(page, 'Hide solution'));
      for (const [place, answer] of answers.entries()) {
        await page.getByRole('textbox').nth(place).pressSequentially(answer.toLowerCase());
      }
      await expect(status(page)).toHaveText('Every gap is filled. Well read!');
    });

    test('every pair of pictures is found', async ({ page }) => {
      await play(page, /Memory Images/);
      const cards = await page.getByRole('group', { name: 'Cards' }).getByRole('button').all();
      const turn = async (card) => {
        await expect(card).toHaveAttribute('aria-disabled', 'false');
        await hit(card);
        await expect(card).toHaveAccessibleName(/: picture/);
        return /picture (\w)/.exec(await card.getAttribute('aria-label'))[1];
      };
      const seen = [];
      for (const card of cards) {
        seen.push(await turn(card));
      }
      for (const letter of new Set(seen)) {
        const [first, second] = [seen.indexOf(letter), seen.lastIndexOf(letter)];
        if (Math.floor(first / 2) !== Math.floor(second / 2)) {
          await turn(cards[first]);
          await turn(cards[second]);
        }
      }
      await expect(status(page)).toHaveText('You found all 6 pairs!');
    });

    test('the pictures are put in order, after one mistake', async ({ page }) => {
      await play(page, /Order Images/);
      const ring = page
        .getByRole('group', { name: 'Pictures', exact: true })
        .getByRole('button', { name: /^Picture \d/ });
      const names = await ring.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
      const order = (await fetched(page, 'book.json')).pictures
        .map(({ alt }) => names.findIndex((name) => name.endsWith(alt)))
        .filter((place) => place >= 0);
      const pick = (place) =>
        options.hasTouch ? ring.nth(place).tap() : press(page, `${place + 1}`);
      await pick(order[1]);
      await expect(status(page)).toContainText('Not yet');
      await hit(button(page, 'Try again'));
      for (const place of order) {
        await pick(place);
      }
      await expect(status(page)).toHaveText('That is just how the story goes!');
    });
  });
}

test('an author’s own game is listed, and finds the extracts', async ({ page, author }) => {
  author.write({
    'Short/a.html': '<h1>One</h1><p>Too few words.</p>',
    'Short/contents/first_line/first_line.html': `<p id="line"></p><script>
      fetch('../../interactive_book_parapragh_texts.json').then((r) => r.json()).then(([first]) => (line.textContent = first));
    </script>`,
  });
  author.build();
  await openBook(page, `${author.url}books/Short/#chapter=2`);
  await expect(link(page, 'First Line')).toBeVisible();
  await expect(page.getByRole('button', { name: /Anagrams|Images|Gaps/ })).toHaveCount(0);
  await link(page, 'First Line').click();
  const game = dialog(page, 'First Line');
  await expect(game.frameLocator('iframe').getByText('Too few words.')).toBeVisible();
  await expect(button(game, 'Back to the book')).toBeVisible();
  await page.goBack();
  await expect(game).toBeHidden();
  await expectTab(page, 'Contents');
});

test.describe('a game in a chapter', () => {
  test('it loads with its chapter, keeps its keys to itself, and resumes', async ({ page }) => {
    await openBook(page, LIGHTHOUSE);
    await page.waitForLoadState('networkidle');
    const scripts = () =>
      page.evaluate(
        () =>
          performance
            .getEntriesByType('resource')
            .filter(({ name }) => /assets\/.*\.js$/.test(name)).length,
      );
    const atFirst = await scripts();
    await press(page, 'Tab', 'Tab');
    await expect(cellsThatAre(page, 'covered')).toHaveCount(64);
    await expect(page.getByRole('tabpanel')).toBeFocused();
    expect(await scripts()).toBeGreaterThan(atFirst);
    await cell(page, 4, 4).click();
    await press(page, 's', 'c', 'o', 'p', 'Tab', 'Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectTab(page, 'The Marsh');
    await page.reload();
    await expect(cell(page, 4, 4)).toHaveAccessibleName(/empty/);
    await page.getByText('It took us until midnight').click();
    await press(page, 'Tab');
    await expectTab(page, 'The Sea');
  });

  test('every game plays there, and each copy has its own save', async ({ page, author }) => {
    const line = (text) => `<p><span>[[game:&nbsp;</span><span>${text}]]</span></p>`;
    const board = line('minesweeper width=5 height=5 layout=[24]');
    author.write({
      'Games/a.html': `<h1>Twice</h1>${board}${board}<h1>Pairs</h1>${line('memory-pairs deck=“complement-pairs”')}<h1>Quiz</h1>${line('memory-quiz count=2 displaySeconds=0.5')}<h1>Duel</h1>${line('magic-combat energy=9')}`,
    });
    author.build();
    await openBook(page, `${author.url}books/Games/`);
    const [first, second] = [0, 1].map((place) => page.getByRole('figure').nth(place));
    await cell(second, 1, 1).click({ button: 'right' });
    await cell(first, 1, 1).click();
    await expect(first.getByRole('status')).toContainText(/won/i);
    await page.reload();
    await expect(cellsThatAre(second, 'covered')).toHaveCount(24);
    await expect(cell(first, 1, 1)).toHaveAccessibleName(/empty/);

    await page.getByRole('tab', { name: 'Pairs' }).click();
    await button(page, 'Start').click();
    await page.getByRole('button', { name: 'face down' }).first().click();
    await expect(page.getByRole('button', { name: /^Card \d+: \d+/ })).toBeVisible();
    await page.getByRole('tab', { name: 'Quiz' }).click();
    await button(page, 'Start').click();
    await page.getByRole('textbox', { name: 'Type a number' }).press('7');
    await page.getByRole('tab', { name: 'Duel' }).click();
    await expectEnergy(page, 9);
    await page.getByRole('button', { name: /^Sun,/ }).click();
    await press(page, 's', 'Enter');
    await expect(page.getByRole('button', { name: 'Sun, spent' })).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('Rithmomachia plays there against its worker, with its guide', async ({ page, author }) => {
    author.write({ 'Numbers/a.html': '<h1>Battle</h1><p>[[game: rithmomachia]]</p><h1>End</h1>' });
    author.build();
    await openBook(page, `${author.url}books/Numbers/`);
    const game = page.getByRole('figure');
    await game.getByRole('radio', { name: 'Computer' }).check();
    await button(game, 'Start').click();
    await tap(game, 'N2 C2');
    await expect(game.getByRole('status')).toContainText('Your move. Black played');
    expect(page.workers()).toHaveLength(1);
    await press(page, 'ArrowRight');
    await button(game, 'Guide').click();
    const guide = dialog(page, 'Rithmomachia Playing Guide');
    await guide.getByRole('tab', { name: 'Pieces' }).press('Home');
    for (const name of ['Overview', 'Pieces']) {
      await expect(guide.getByRole('tab', { name })).toBeFocused();
      await press(page, 'ArrowRight');
    }
    const sum = guide.getByRole('group', { name: 'Sum', exact: true });
    await tap(sum, 'K4 F4');
    await expect(sum.getByRole('status')).toContainText('Just so!');
    await press(page, 'Escape');
    await expect(button(game, 'Guide')).toBeFocused();
    await button(game, 'Menu').click();
    await button(game, 'Import').click();
    await game.getByRole('textbox').fill('1. N1-M1 0-1');
    await button(game, 'Load the game').click();
    await button(game, 'Replace it').click();
    await expect(game.getByRole('status')).toContainText('Black wins by resignation');
    await expectTab(page, 'Battle');
    await expectAccessible(page);
  });
});
