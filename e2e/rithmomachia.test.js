import {
  begin,
  button,
  cell,
  fromMenu,
  gameWith,
  movesOf,
  note,
  pull,
  tap,
} from './support/rithmomachia.js';
import { joinByLink, openRoom, setUp, test as roomTest } from './support/rooms.js';
import {
  expect,
  expectAccessible,
  expectNoScroll,
  expectReady,
  fingers,
  middleOf,
  PHONE,
  test,
} from './support/test.js';

const SKIRMISH = {
  position: {
    white: 'K4=T9 L2=C16 F1=C4 F2=C6 I6=C8 O8=T20 M5=S15',
    black: 'F4=C25 G8=S28 A3=T12 B7=C7',
  },
};

test('a capture shows its helper, offers an ambush, and survives a reload', async ({ page }) => {
  await begin(page, SKIRMISH);
  await tap(page, 'K4');
  await expect(page.locator('[data-helper]')).toHaveAttribute('data-cell', 'L2');
  await expectAccessible(page);
  await tap(page, 'F4');
  await expectAccessible(page);
  await button(page, 'Spare').click();
  await page.reload();
  await expect(movesOf(page)).toHaveText(['K4xF4']);
});

test('no piece moves as the board first appears', async ({ page }) => {
  await page.addInitScript(() => {
    window.slides = 0;
    addEventListener('transitionrun', ({ target }) => {
      window.slides += Number(target.matches('.parlour-rith-stand'));
    });
  });
  await begin(page);
  await tap(page, 'N1 M1');
  await expect.poll(() => page.evaluate(() => window.slides)).toBe(1);
});

test('by keyboard alone, a harmony stands, wins, and leads to a rematch', async ({ page }) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) {
      await page.keyboard.press(
        key.length === 1 ? `Arrow${{ L: 'Left', R: 'Right', U: 'Up', D: 'Down' }[key]}` : key,
      );
    }
  };
  await page.goto(gameWith({ position: { white: 'F1=C4 F2=C6 G4=C8', black: 'E5=C7' } }));
  await expectReady(page);
  await button(page, 'Start').press('Enter');
  await expect(cell(page, 'F1')).toBeFocused();
  await press('Enter Escape R U U U Enter L D Enter');
  await expect(note(page)).toContainText(
    'White’s arithmetic progression: 4, 6, 8. Black must break',
  );
  await expect(page.getByRole('gridcell', { name: 'part of a progression' })).toHaveCount(3);
  await press('L U U Space L U Space');
  await expect(note(page)).toContainText('White wins by harmony!');
  await expectAccessible(page);
  await button(page, 'Previous move').press('Enter');
  await expect(note(page)).toContainText('Looking back, 1 of 2: G4-F3. White’s arithmetic');
  await button(page, 'Next move').press('Enter');
  await expect(button(page, 'Rematch')).toBeEnabled();
  await button(page, 'Rematch').press('Enter');
  await expect(page.getByRole('group', { name: 'White: Player 2' })).toBeVisible();
  await expect(cell(page, 'F1')).toBeFocused();
});

test('a game is dragged, stepped through, saved as a file and opened again', async ({ page }) => {
  await begin(page);
  const [from, to] = [await middleOf(cell(page, 'N2')), await middleOf(cell(page, 'C2'))];
  await pull(page, from, to.x - from.x, 0);
  await tap(page, 'C1 C2');
  await button(page, 'Previous move').click();
  await expect(cell(page, 'C2')).toHaveAccessibleName('C2, white triangle 72');
  await button(page, 'To the start').click();
  await expect(cell(page, 'C2')).toHaveAccessibleName('C2, black triangle 12');
  await button(page, 'C1xC2').click();
  await expect(note(page)).toContainText('White to move');

  await fromMenu(page, 'Export');
  const saving = page.waitForEvent('download');
  await button(page, 'Save as a file').click();
  const file = await (await saving).path();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Undo').click();
  await fromMenu(page, 'Import');
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('textbox')).toHaveValue(/N2xC2/);
  await expectAccessible(page);
  await button(page, 'Load the game').click();
  await button(page, 'Replace it').click();
  await expect(movesOf(page)).toHaveText(['N2xC2', 'C1xC2']);
});

test.describe('the computer', () => {
  async function against(page, level, settings = {}) {
    await page.goto(gameWith(settings));
    await page.getByRole('radio', { name: 'Computer' }).check();
    await page.getByRole('radio', { name: level }).check();
    await button(page, 'Start').click();
  }

  test('answers from a worker, declines a draw, and stops thinking for an undo', async ({
    page,
  }) => {
    await against(page, 'Sage');
    expect(page.workers()).toEqual([]);
    await tap(page, 'N2 C2');
    await expect(movesOf(page)).toHaveText(['N2xC2', /xC2/]);
    expect(page.workers()).toHaveLength(1);
    await button(page, 'Undo').click();
    await expect(movesOf(page)).toHaveCount(0);
    await fromMenu(page, 'Offer a draw');
    await expect(note(page)).toContainText('The draw was declined');

    // Once the worker has been asked, and before it can answer.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (question) {
        postMessage.call(this, question);
        document.querySelector('[aria-label=Undo]').click();
      };
    });
    const closed = page.workers()[0].waitForEvent('close');
    await tap(page, 'N1 M1');
    await closed;
    await expect(note(page)).toContainText('Your move');
    await expect(movesOf(page)).toHaveCount(0);
  });

  test('loses at level 1 to one who takes the hints, and then opens the rematch', async ({
    page,
  }) => {
    await against(page, 'Novice', {
      points: 4,
      position: { white: 'K4=T6 K5=T9 L2=C4 P4=S15', black: 'F4=C9 G4=C3 F5=C81 E3=T12 E6=C5' },
    });
    while (!(await note(page).textContent()).includes('wins')) {
      await button(page, 'Hint').click();
      await expect(note(page)).toContainText(/Try \S+ It /);
      await tap(page, /Try (\S+)/.exec(await note(page).textContent())[1]);
      await expect(note(page)).toContainText(/Your move|wins/);
    }
    await expect(note(page)).toContainText('White wins');
    await button(page, 'Rematch').click();
    await expect(page.getByRole('group', { name: 'Black: You' })).toBeVisible();
    await expect(movesOf(page)).toHaveCount(1);
    await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^P1/);
  });

  test('still plays where no worker can start', async ({ page }) => {
    await page.route('**/bot-worker*', (route) => route.abort());
    await against(page, 'Sage');
    await tap(page, 'N1 M1');
    await expect(movesOf(page)).toHaveCount(2);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long note shows whole, and can be folded off the board', async ({ page }) => {
    const black = 'D4=C9 E1=C3 E7=C49 H7=T36 K7=C81 H1=C5 K1=T30 L4=T90';
    await begin(page, { position: { white: 'H4=S45 P1=C4 P2=T9 P3=S15 P4=C36 P5=T81', black } });
    const board = await page.getByRole('grid').boundingBox();
    await tap(page, 'H4');
    await expect(note(page)).toContainText('K1');
    const hidden = () => note(page).evaluate((text) => text.scrollHeight - text.clientHeight);
    expect(await hidden()).toBe(0);
    await expect(note(page)).toBeInViewport({ ratio: 1 });
    expect(await page.getByRole('grid').boundingBox()).toEqual(board);
    await button(page, 'The whole note').tap();
    await tap(page, 'P1');
    await expect(note(page)).toContainText('P1: white circle 4');
  });

  test('the guide scrolls from a piece', async ({ page }) => {
    await begin(page);
    await button(page, 'Guide').tap();
    await page.getByRole('tab', { name: 'Pieces' }).tap();
    const piece = cell(page.getByRole('group', { name: 'Circle' }), 'H4');
    await piece.scrollIntoViewIfNeeded();
    const { x, y } = await middleOf(piece);
    const finger = await fingers(page);
    await finger.down({ x, y });
    for (const pulled of [10, 40, 80, 120]) {
      await finger.move({ x, y: y - pulled });
    }
    await finger.up();
    await expect.poll(async () => (await middleOf(piece)).y).toBeLessThan(y - 60);
    await expect(piece).toHaveAttribute('aria-selected', 'false');
  });

  test('the board stands upright and legible, takes a finger, flips and turns', async ({
    page,
  }) => {
    await begin(page);
    await expect(page.getByRole('row')).toHaveCount(16);
    await expectNoScroll(page);
    await expectAccessible(page);
    const smallest = await page
      .locator('.parlour-rith-stand text')
      .evaluateAll((all) =>
        Math.min(...all.map((text) => text.getAttribute('font-size') * text.getScreenCTM().a)),
      );
    expect(smallest).toBeGreaterThanOrEqual(12);

    const finger = await fingers(page);
    await finger.down(await middleOf(cell(page, 'N1')));
    await finger.move(await middleOf(cell(page, 'K1')));
    await finger.move(await middleOf(cell(page, 'H1')));
    await finger.up();
    await expect(cell(page, 'H1')).toHaveAccessibleName('H1, white triangle 81');
    await button(page, 'Moves').click();
    await expect(movesOf(page)).toHaveText(['N1-H1']);
    await button(page, 'Flip').click();
    await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/^P8/);

    for (const size of [
      { width: 659, height: 393 },
      { width: 734, height: 343 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(size);
      await expect(page.getByRole('row')).toHaveCount(size.width > size.height ? 8 : 16);
      await expectNoScroll(page);
      for (const part of [
        page.getByRole('grid'),
        button(page, 'Menu'),
        button(page, 'Next move'),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
});

roomTest(
  'a room plays person against person, swaps sides, and then seats the computer',
  async ({ server, device }) => {
    const [ada, ben] = [await device(), await device(PHONE)];
    const code = await openRoom(ada, server.url, 'Ada');
    await joinByLink(ben, `${server.url}/room/${code}`, 'Ben');
    await expect(ada.getByRole('region', { name: 'In the room' })).toContainText('Ben');
    await setUp(ada, 'Rithmomachia');
    await button(ada, 'Start').click();
    await tap(ada, 'N2 C2');
    await expect(note(ben).filter({ hasText: 'Your move. White played N2xC2' })).toBeVisible();
    await expectNoScroll(ben);
    await tap(ben, 'C1 C2');
    await expect(movesOf(ada)).toHaveText(['N2xC2', 'C1xC2']);
    await expect(button(ada, 'Undo').or(button(ada, 'Hint'))).toHaveCount(0);
    // Neither an offer nor a result may hide behind a piece in hand.
    await tap(ada, 'N1');
    await fromMenu(ben, 'Offer a draw');
    await button(ada, 'Decline').click();
    await expect(note(ben).filter({ hasText: 'The draw was declined' })).toBeVisible();
    // A spare tap on Next, however late, is no answer to an offer.
    await button(ben, 'Moves').tap();
    await button(ben, 'Previous move').tap();
    await tap(ada, 'N1 M1');
    await fromMenu(ada, 'Offer a draw');
    await expect(button(ben, 'Accept')).toBeEnabled();
    const next = await middleOf(button(ben, 'Next move'));
    for (let taps = 0; taps < 4; taps += 1) {
      await ben.touchscreen.tap(next.x, next.y);
    }
    await expectNoScroll(ben);
    await button(ben, 'Decline').tap();
    await tap(ada, 'M1');
    await expectAccessible(ben);
    await fromMenu(ben, 'Resign');
    await button(ben.getByRole('alertdialog'), 'Resign').click();
    await button(ada, 'Rematch').click();
    await expect(ada.getByRole('group', { name: 'White: Ben' })).toBeVisible();

    await ben.close();
    await ada.getByRole('combobox').selectOption('Computer, level 5');
    await expect(movesOf(ada)).toHaveCount(1);
  },
);
