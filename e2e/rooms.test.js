import { launchOptions } from '../tooling/programs/chromium.js';
import { cards, choose, flashedNumbers, perfectMemory, watchFlashes } from './support/memory.js';
import { button, cell, cellsThatAre, winByHints } from './support/minesweeper.js';
import { flakyLine, joinByLink, openRoom, roomButton, setUp, test } from './support/rooms.js';
import { expect, expectAccessible, expectNoScroll, PHONE } from './support/test.js';

// Under this name loopback is no secure context, just as a server on the local network is not.
const { args, ...launch } = launchOptions();
test.use({
  launchOptions: {
    ...launch,
    args: [...args, '--host-resolver-rules=MAP parlour.test 127.0.0.1', '--no-proxy-server'],
  },
});

const namesOf = (page) => cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel));
const members = (page) => page.getByRole('region', { name: 'In the room' }).getByRole('listitem');

/** Whoever's turn it is flips, until that many pairs are taken. */
async function playPairs(pages, memory, pairs) {
  for (;;) {
    let mover;
    await expect(async () => {
      const ready = await Promise.all(
        pages.map((page) => cards(page).and(page.locator(':not([aria-disabled])')).count()),
      );
      mover = pages[ready.findIndex(Boolean)];
      expect(mover).toBeDefined();
    }).toPass({ intervals: [50] });
    for (let flip = 0; flip < 2; flip += 1) {
      const card = cards(mover).nth(await memory.next(mover));
      await card.click();
      await expect(card).not.toHaveAccessibleName(/face down/);
    }
    await memory.next(mover);
    const left = (await namesOf(mover)).filter((name) => !name.includes('matched by')).length;
    if (left <= 12 - pairs * 2) {
      return;
    }
  }
}

test('Pairs and Lightning, through a reload, a dropped line, a change of game and the host leaving', async ({
  server,
  device,
}) => {
  const line = await flakyLine(server.port);
  const [ada, ben, cleo] = [await device(), await device(PHONE), await device()];
  const code = await openRoom(ada, server.url, 'Ada');
  await expect(ada.getByRole('textbox', { name: 'Link to this room' })).toHaveValue(
    `${server.url}/room/${code}`,
  );
  await joinByLink(ben, `http://parlour.test:${line.port}/room/${code.toLowerCase()}`, '<i>Ben');
  expect(await ben.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([
    false,
    'undefined',
  ]);
  await button(ben, 'Copy link').tap();
  await expect(ben.getByText('Copied')).toBeVisible();
  await expect(members(ada)).toHaveText([/Ada/, /<i>Ben/]);
  await expectAccessible(ada);

  await setUp(ada, 'Memory Pairs');
  await choose(ada, 'Time for a turn', 'Off');
  await button(ada, 'Start').click();
  await expect(cards(ben)).toHaveCount(12);
  await expectNoScroll(ben);
  const memory = perfectMemory();
  await playPairs([ada, ben], memory, 1);
  await ben.reload();
  await playPairs([ada, ben], memory, 2);
  line.cut();
  await expect(ben.getByText('Connection lost')).toBeVisible();
  line.mend();
  await expect(ben.getByText('Connection lost')).toHaveCount(0);
  await joinByLink(cleo, `${server.url}/room/${code}`, 'Cleo');
  await expect(cleo.getByText('You are watching')).toBeVisible();
  await playPairs([ada, ben], memory, 6);
  for (const page of [ada, ben, cleo]) {
    await expect(page.getByRole('heading', { name: /wins!|A tie/ })).toBeVisible();
  }
  await expect(button(ben, 'Play again')).toHaveCount(0);

  await roomButton(ada).click();
  await setUp(ada, 'Memory Lightning');
  await ada.getByRole('slider').fill('2.5');
  await Promise.all([ben, cleo].map(watchFlashes));
  await button(ada, 'Start').click();
  await expect(ada.getByRole('heading', { name: 'Get ready' })).toBeVisible();
  await roomButton(ada).click();
  await button(ada, 'Leave the room').click();
  await button(ada, 'Leave').click();
  await expect(button(ada, 'Open a room')).toBeVisible();
  const [first, ...rest] = await flashedNumbers(ben);
  for (const digit of String(first)) {
    await button(ben, digit).tap();
  }
  await expect(cleo.getByRole('img', { name: `${first}, found by <i>Ben` })).toBeVisible();
  await cleo.reload();
  await cleo.getByRole('textbox').pressSequentially(rest.join(''));
  await expect(ben.getByRole('heading', { name: 'Every number found!' })).toBeVisible();

  // Ben is the host now, and the room still has Ada's settings.
  await roomButton(ben).tap();
  await setUp(ben, 'Memory Pairs');
  await expect(ben.getByRole('radio', { name: 'Off' })).toBeChecked();
});

test('Lightning flashes the same numbers to eight players, and a pause stops them all on one', async ({
  server,
  device,
}) => {
  const host = await device();
  const code = await openRoom(host, server.url, 'Player A');
  const pages = [host];
  for (const letter of 'BCDEFGH') {
    pages.push(await device(PHONE));
    await joinByLink(pages.at(-1), `${server.url}/room/${code}`, `Player ${letter}`);
  }
  await expect(members(host)).toHaveCount(8);
  await setUp(host, 'Memory Lightning');
  await Promise.all(pages.map(watchFlashes));
  await button(host, 'Start').click();
  await host.getByRole('img', { name: 'Abacus.' }).waitFor();
  await button(host, 'Pause').click();
  await button(host, 'Resume').waitFor();
  const beads = await host.getByRole('img', { name: 'Abacus.' }).getAttribute('aria-label');
  for (const page of pages) {
    await expect(page.getByRole('img', { name: 'Abacus.' })).toHaveAccessibleName(beads);
  }
  await button(host, 'Resume').click();
  const seen = await Promise.all(pages.map(flashedNumbers));
  expect(seen[0]).toHaveLength(5);
  expect(seen).toEqual(Array(8).fill(seen[0]));
});

test('two clear one minefield, and both can review it', async ({ server, device }) => {
  const [ada, ben] = [await device(), await device(PHONE)];
  const code = await openRoom(ada, server.url, 'Ada');
  await ben.goto(`${server.url}/room`);
  await ben.getByRole('textbox', { name: 'Your name' }).fill('Ben');
  await ben
    .getByRole('textbox', { name: 'Room code' })
    .fill(code.toLowerCase().replace(/.../, '$& - '));
  await button(ben, 'Join').tap();
  await expect(members(ada)).toHaveCount(2);
  await setUp(ada, 'Minesweeper');
  for (const [name, value] of [
    ['Width', '5'],
    ['Height', '5'],
    ['Mines', '16'],
  ]) {
    await ada.getByRole('slider', { name }).fill(value);
  }
  await button(ada, 'Play').click();
  await cell(ada, 1, 1).click({ button: 'right' });
  await expect(cellsThatAre(ben, 'flagged')).toHaveCount(1);
  await expectNoScroll(ben);
  await cell(ben, 3, 3).tap();
  await expect(ada.getByText('You won!')).toBeAttached();
  await button(ben, 'Review').tap();
  await expect(ben.getByRole('slider', { name: 'Move' })).toBeVisible();
  await button(ben, 'Previous move').tap();
  await expect(cellsThatAre(ben, 'covered')).toHaveCount(24);
});

test('the server deals a no-guess board, and one player’s hint is the team’s', async ({
  server,
  device,
}) => {
  const [ada, ben] = [await device(), await device(PHONE)];
  const code = await openRoom(ada, server.url, 'Ada');
  await joinByLink(ben, `${server.url}/room/${code}`, 'Ben');
  await expect(members(ada)).toHaveCount(2);
  await setUp(ada, 'Minesweeper');
  await ada.getByRole('radio', { name: /Beginner/ }).check();
  await ada.getByRole('switch', { name: 'No guessing' }).check();
  await button(ada, 'Play').click();
  await cell(ben, 5, 5).tap();
  await expect(cell(ada, 5, 5)).toHaveAccessibleName(/empty/);
  expect([...ada.workers(), ...ben.workers()]).toEqual([]);
  await winByHints(ben);
  await ada.keyboard.press('Escape');
  await expect(ada.getByText('A game with help sets no record.')).toBeVisible();
  await ada.getByRole('slider', { name: 'Move' }).fill('1');
  await expect(cell(ada, 5, 5)).toHaveAccessibleName(/empty/);
});

test('Back closes a room’s sheets before it leaves, and the lobby leads back to the room', async ({
  server,
  device,
}) => {
  const [ada, ben] = [await device(PHONE), await device()];
  const code = await openRoom(ada, server.url, 'Ada');
  await joinByLink(ben, `${server.url}/room/${code}`, 'Ben');
  await expect(members(ada)).toHaveCount(2);
  await setUp(ada, 'Memory Pairs');
  await button(ada, 'Start').click();
  await roomButton(ada).tap();
  await button(ada, 'Remove Ben').dblclick();
  await expect(ada.getByRole('alertdialog', { name: 'Remove Ben?' })).toBeVisible();
  await expectAccessible(ada);
  await ada.goBack();
  await expect(members(ada)).toHaveCount(2);
  await ada.goBack();
  await expect(cards(ada)).toHaveCount(12);
  await ada.goBack();
  await ada.getByRole('link', { name: `Back to room ${code}` }).tap();
  await expect(cards(ada)).toHaveCount(12);

  await roomButton(ada).tap();
  await button(ada, 'Leave the room').tap();
  await button(ada, 'Leave').tap();
  await expect(button(ada, 'Open a room')).toBeVisible();
  await expect(ben.getByText('Ada has left.')).toBeVisible();
  await expectNoScroll(ben);
  await ben
    .getByRole('combobox', { name: 'Give the seat of Ada' })
    .selectOption('Computer, level 3');
  await expect(ben.getByText(/Card \d+.*Turn: Computer 1/)).toBeAttached();
  expect(ada.url()).toBe(`${server.url}/room`);
});

test("the service worker leaves a room's address to the server", async ({ server, device }) => {
  const page = await device({ serviceWorkers: 'allow' });
  const code = await openRoom(page, server.url, 'Ada');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect((await page.reload()).fromServiceWorker()).toBe(false);
  await expect(page.getByRole('definition')).toHaveText(code);
  expect((await page.goto(`${server.url}/arcade/minesweeper`)).fromServiceWorker()).toBe(true);
  await expect(page.getByRole('grid')).toBeVisible();
});

test('static hosting says why it has no rooms', async ({ page }) => {
  for (const route of ['', 'room/ABC234']) {
    await page.goto(route);
    await expect(page.getByText('Rooms need a Parlour server')).toBeVisible();
  }
});
