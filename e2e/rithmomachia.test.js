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

test('captures are explained, an illegal move says why, and the game survives a reload', async ({
  page,
}) => {
  await begin(page, SKIRMISH);
  await expect(cell(page, 'K4')).toHaveAccessibleName('K4, white triangle 9, can capture');
  await tap(page, 'K4');
  await expect(note(page)).toContainText('F4 9 + 16 = 25 sum with L2');
  await expect(page.locator('[data-helper]')).toHaveAttribute('data-cell', 'L2');
  await expect(cell(page, 'J4')).toHaveAccessibleName('J4, move here, allows an ambush');
  await expectAccessible(page);
  await tap(page, 'J5');
  await expect(note(page)).toHaveText('A triangle moves along a rank or file, any distance.');
  await tap(page, 'E4');
  await expect(note(page)).toContainText('in the way');
  await tap(page, 'F4');
  await button(page, 'Spare').click();
  await page.reload();
  await expect(movesOf(page)).toHaveText(['K4xF4']);
  const white = page.getByRole('group', { name: 'White: Player 1' });
  await expect(white).toContainText('1/30');
  await expect(white.getByRole('img')).toHaveAccessibleName('prisoners: black circle 25');
  await expect(page.locator('[data-last]')).toHaveCount(2);
});

test('an ambush is offered after the move, and may be taken, spared or taken back', async ({
  page,
}) => {
  await begin(page, SKIRMISH);
  await expect(note(page)).toContainText('An ambush is set');
  await tap(page, 'M5 M4');
  await expect(note(page)).toContainText('Ambush! G8 20 + 8 = 28');
  await expectAccessible(page);
  await button(page, 'Take the move back').click();
  await tap(page, 'M5 M3');
  await button(page, 'Spare').click();
  await expect(movesOf(page)).toHaveText(['M5-M3']);
  await tap(page, 'A3 A4');
  await expect(note(page)).toContainText('Black played A3-A4. An ambush is set');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await tap(page, 'M5 M4 G8');
  await expect(movesOf(page)).toHaveText(['M5-M4*G8']);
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
  await button(page, 'Rematch').press('Enter');
  await expect(page.getByRole('group', { name: 'White: Player 2' })).toBeVisible();
  await expect(cell(page, 'F1')).toBeFocused();
});

test('a game is dragged, stepped through, exported and imported', async ({ page }) => {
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
  const record = await page.getByRole('textbox').inputValue();
  expect(record).toContain('1. N2xC2 C1xC2');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Import');
  await page.getByRole('textbox').fill(`${record}2. N1-M1 D3-D2 3. M1-M9`);
  await button(page, 'Load the game').click();
  await expect(page.getByRole('alert')).toContainText('Move 2 for Black, “D3-D2”: A circle moves');
  await expectAccessible(page);
  await expect(page.locator('.parlour-rith-moves li')).toHaveCount(2);
  await page.getByRole('textbox').fill('[rules "classical"] [bodies "99"]');
  await button(page, 'Load the game').click();
  await expect(page.getByRole('alert')).toContainText('“bodies” must be a whole number');
  await page.getByRole('textbox').fill('[rules "classical"] 1. M3-L3 D3-E3 2. L3-K3 1-0');
  await button(page, 'Load the game').click();
  await expect(note(page)).toContainText('White wins by resignation');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(movesOf(page)).toHaveText(['M3-L3', 'D3-E3']);
});

test('classical captures show before the move, and a draw can be agreed', async ({ page }) => {
  await begin(page, { rules: 'classical', position: { white: 'K5=C4', black: 'G4=T12 A1=P' } });
  await tap(page, 'K5');
  await expect(cell(page, 'K4')).toHaveAccessibleName(
    /captures black triangle 12 on G4: assault, 4 × 3 = 12/,
  );
  await tap(page, 'K4');
  await expect(movesOf(page)).toHaveText(['K5-K4*G4']);
  await fromMenu(page, 'Offer a draw');
  await expect(note(page)).toContainText('Black offers a draw');
  await button(page, 'Accept').click();
  await expect(note(page)).toContainText('A draw by agreement');
});

test('a pyramid that loses a layer says so, and shows its new total', async ({ page }) => {
  await begin(page, { rules: 'classical', position: { white: 'J4=C16', black: 'H4=P' } });
  await tap(page, 'J4 I4');
  await expect(note(page)).toContainText('H4 16 = 16 meeting on one layer');
  await expect(cell(page, 'H4')).toHaveAccessibleName(/^H4, black pyramid 174 \(64, 49, 36, 25\)/);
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
      await expect(note(page)).toContainText('Try ');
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
    await tap(ada, 'N1');
    await expectAccessible(ben);
    await fromMenu(ben, 'Resign');
    await button(ben, 'Resign').click();
    await button(ada, 'Rematch').click();
    await expect(ada.getByRole('group', { name: 'White: Ben' })).toBeVisible();

    await ben.close();
    await ada.getByRole('combobox').selectOption('Computer, level 5');
    await expect(movesOf(ada)).toHaveCount(1);
  },
);
