import { readFileSync } from 'node:fs';
import { joinRoom } from '../packages/rooms/dist/index.js';
import { readBeads } from './support/memory.js';
import { button } from './support/minesweeper.js';
import { flakyLine, joinByLink, openRoom, test } from './support/rooms.js';
import { DESKTOP, expect, expectAccessible, expectNoScroll, PHONE } from './support/test.js';

const RUN = 5;
const SCRIPTED = Array.from({ length: 30 }, (_, at) => `Pupil ${at + 1}`);

async function press(page, name) {
  await expect(button(page, name)).not.toHaveAttribute('aria-disabled', 'true');
  await button(page, name).click();
}

async function openDesk(page, url) {
  await page.goto(url);
  await page.getByRole('link', { name: 'Class or homework' }).click();
}

async function setUpReading(teacher) {
  await teacher.getByRole('radio', { name: 'Abacus Drill' }).click();
  await press(teacher, 'Set up Abacus Drill');
  await teacher.getByRole('radio', { name: '6 to 9' }).click();
  await teacher.getByRole('radio', { name: /^Read/ }).click();
  await press(teacher, 'Start');
}

/** Reads the abacus on a child's screen that many times, and notes what they did. */
async function readOnScreen(page, from, to, did = []) {
  for (let right = from; right < to; right += 1) {
    await expect(page.getByRole('img', { name: `${right} of ${RUN} in a row` })).toBeVisible();
    await page.locator('[data-phase=question]').waitFor();
    const number = readBeads(
      await page.getByRole('img', { name: /^Abacus\./ }).getAttribute('aria-label'),
    );
    const streak = page.getByRole('img', { name: `${right} of ${RUN} in a row` });
    // The pad takes no tap until it has been seen.
    await expect(async () => {
      if (await streak.isVisible()) {
        await button(page, String(number)).tap({ timeout: 1000 });
      }
      await expect(streak).toHaveCount(0, { timeout: 1000 });
    }).toPass();
    did.push([number, number]);
  }
}

const startDrill = (page) => press(page, 'My turn');

/** Every third scripted pupil misses the five-bead once. */
async function readByScript(room, at, from, to, did) {
  async function say(off) {
    const own = () => room.getSnapshot().view.own;
    await expect.poll(() => room.getSnapshot().waitingFor).toHaveLength(1);
    if (own().phase !== 'question') {
      await room.send({ type: 'next' });
    }
    const { number } = own().question;
    expect((await room.send({ type: 'answer', number: number + off })).ok).toBe(true);
    did.push([number, number + off]);
  }
  if (from === 0 && at % 3 === 0) {
    await say(-5);
  }
  for (let right = from; right < to; right += 1) {
    await say(0);
  }
}

test('a lesson outlasts a sleeping teacher, a dropped tablet and a restart, and its CSV is true', async ({
  server,
  device,
}) => {
  test.slow();
  const [teachersLine, bensLine] = [await flakyLine(server.port), await flakyLine(server.port)];
  const teacher = await device(DESKTOP);
  await openDesk(teacher, teachersLine.url);
  await button(teacher, 'Open a class').click();
  const code = await teacher.getByRole('definition').textContent();
  const names = ['Mia Roth', 'Ben Öz', '=Cleo Late', ...SCRIPTED];
  await teacher.getByRole('radio', { name: 'From a list' }).click();
  await teacher
    .getByRole('textbox', { name: 'Class list' })
    .fill(`Class 2b;\nNo.;Name\n\n${names.map((name, at) => `${at + 1};${name}`).join('\n')}`);
  await button(teacher, 'Use these names').click();
  await expect(teacher.getByText('Children pick from 33 names.')).toBeVisible();

  const projector = await device({ viewport: { width: 1280, height: 720 } });
  await projector.goto(`${server.url}/room/${code}?projector`);
  async function arrive(name, url = server.url) {
    const page = await device(PHONE);
    await page.goto(`${url}/room/${code}`);
    await button(page, name).tap();
    await button(page, 'Play').tap();
    return page;
  }
  const [mia, ben] = [await arrive('Mia Roth'), await arrive('Ben Öz', bensLine.url)];
  const scripted = await Promise.all(
    SCRIPTED.map((name) => joinRoom({ url: server.url, code, name })),
  );
  try {
    await expect(projector.getByRole('heading', { name: '32 children here' })).toBeVisible();
    for (const name of await projector.getByRole('listitem').all()) {
      await expect(name).toBeInViewport({ ratio: 1 });
    }
    await expectNoScroll(projector);
    await expectAccessible(teacher);
    await setUpReading(teacher);

    const did = Object.fromEntries(names.map((name) => [name, []]));
    const script = (from, to) =>
      Promise.all(scripted.map((room, at) => readByScript(room, at, from, to, did[SCRIPTED[at]])));
    await Promise.all([startDrill(mia), startDrill(ben)]);
    teachersLine.cut();
    await Promise.all([
      script(0, 2),
      readOnScreen(mia, 0, 2, did['Mia Roth']),
      readOnScreen(ben, 0, 1, did['Ben Öz']),
    ]);
    await expect(ben.getByRole('img', { name: `1 of ${RUN} in a row` })).toBeVisible();
    await expect(mia.getByRole('img', { name: `2 of ${RUN} in a row` })).toBeVisible();
    await expectNoScroll(mia);
    bensLine.cut();
    const cleo = await arrive('=Cleo Late');
    await startDrill(cleo);
    teachersLine.mend();
    await expect(teacher.getByText('Dropped off: Ben Öz')).toBeVisible();
    await expect(button(teacher, /^Mia Roth/)).toContainText('2/5');

    await server.restart();
    await script(2, RUN);
    for (const page of [mia, cleo, teacher]) {
      await expect(page.locator('[data-connection=connected]')).toBeVisible();
    }
    await Promise.all([
      readOnScreen(mia, 2, RUN, did['Mia Roth']),
      readOnScreen(cleo, 0, RUN, did['=Cleo Late']),
    ]);
    await expect(mia.getByRole('heading', { name: 'You did it!' })).toBeVisible();
    await expect(teacher.getByText('32 of 33 finished')).toBeVisible();
    await expect(projector.getByRole('listitem')).toHaveCount(3);
    await press(teacher, 'Finish now');
    await press(teacher, 'Finish the round');
    await expect(projector.getByRole('heading', { name: 'Top three' })).toBeVisible();

    await teacher.getByRole('tab', { name: 'Results' }).click();
    await expect(teacher.getByText('Five-bead missed (10)')).toBeVisible();
    await expectAccessible(teacher);
    const downloading = teacher.waitForEvent('download');
    await button(teacher, 'Download CSV').click();
    const [, ...rows] = readFileSync(await (await downloading).path(), 'utf8')
      .trim()
      .split('\r\n')
      .map((row) => row.split(','));
    const inFile = Object.fromEntries(
      names.map((name) => [
        name,
        rows
          .filter(([child]) => child === name.replace('=', "'="))
          .map((row) => row.slice(7, 9).map(Number)),
      ]),
    );
    expect(inFile).toEqual(did);
    expect(rows).toHaveLength(Object.values(did).flat().length);
  } finally {
    scripted.forEach((room) => room.close());
  }
});

test('homework is done offline on a shared tablet, and reaches its teacher once', async ({
  server,
  device,
}) => {
  const teacher = await device(DESKTOP);
  await openDesk(teacher, server.url);
  await button(teacher, 'Set homework').click();
  await teacher.getByRole('spinbutton', { name: 'Rounds' }).fill('1');
  await setUpReading(teacher);
  const link = new URL(
    await teacher.getByRole('textbox', { name: 'Link for the class' }).inputValue(),
  );

  const line = await flakyLine(server.port);
  const tablet = await device(PHONE);
  await tablet.goto(line.url + link.pathname + link.search);
  await tablet.getByRole('textbox', { name: 'Your name' }).fill('Mia');
  await button(tablet, 'Play').dblclick();
  await startDrill(tablet);
  line.cut();
  await readOnScreen(tablet, 0, RUN);
  await press(tablet, 'Next');
  await expect(tablet.getByText(/^Your rounds are kept here/)).toBeVisible();
  line.mend();
  await tablet.reload();
  await tablet.getByRole('textbox', { name: 'Your name' }).fill('Ben');
  await button(tablet, 'Play').tap();
  await startDrill(tablet);
  await readOnScreen(tablet, 0, 1);

  await teacher.reload();
  await expect(teacher.getByText(/practice, and not an exam/)).toBeVisible();
  await expect(teacher.getByRole('row')).toHaveText([/^Child/, 'Ben–', /^Mia5\/5/]);
  await expectAccessible(teacher);
  await press(teacher, 'Delete');
  await press(teacher, 'Delete for good');
  await expect(teacher.getByRole('heading', { name: 'The homework is deleted' })).toBeVisible();
  await tablet.reload();
  await expect(tablet.getByText(/^This homework is not there/)).toBeVisible();
});

test('friends race at Minesweeper on one board, and the room keeps the tally', async ({
  server,
  device,
}) => {
  const [ada, ben] = [await device(PHONE), await device(PHONE)];
  const code = await openRoom(ada, server.url, 'Ada');
  await joinByLink(ben, `${server.url}/room/${code}`, 'Ben');
  await ada.getByRole('radio', { name: 'Minesweeper' }).click();
  await ada.getByRole('radio', { name: /^Race/ }).click();
  await expect(ben.getByText('Ada has picked a race in Minesweeper.')).toBeVisible();
  await press(ada, 'Set up Minesweeper');
  // The countdown is brief, so the page itself watches for it, from before it begins.
  const countdown = ben.waitForFunction(() =>
    document.querySelector('[role=status][aria-label="Get ready"]')?.checkVisibility(),
  );
  await press(ada, 'Play');
  await countdown;
  const board = (page) =>
    page.getByRole('gridcell').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
  for (const page of [ada, ben]) {
    await expect(page.getByRole('list', { name: 'Standings' })).not.toContainText(/\D0\//);
  }
  expect(await board(ben)).toEqual(await board(ada));
  await expect(button(ben, 'Hint')).toHaveCount(0);
  await expectNoScroll(ben);
  const over = ben.getByRole('heading', { name: 'Your run is over' });
  await expect(async () => {
    await ben
      .getByRole('gridcell', { name: /covered/ })
      .first()
      .tap({ timeout: 500 })
      .catch(() => {});
    await expect(over).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  for (const way of [null, 'Race again']) {
    if (way) {
      await press(ada, way);
    }
    await press(ada, 'Finish now');
    await press(ada, 'Finish the round');
  }
  await expect(ben.getByRole('region', { name: 'All races so far' })).toContainText('of 2 won');
  await expectAccessible(ben);
});
