import { cards, choose } from './support/memory.js';
import { button } from './support/minesweeper.js';
import { joinByLink, openRoom, setUp, test } from './support/rooms.js';
import { expect, expectAccessible, expectNoScroll, PHONE } from './support/test.js';

const linkTo = (server, settings) =>
  `${server.url}/arcade/memory-pairs?${new URLSearchParams({ settings: JSON.stringify(settings) })}`;

async function makeDeck(page, server, name, text) {
  await page.goto(`${server.url}/arcade/memory-pairs`);
  await page.getByRole('radio', { name: 'Own cards' }).click();
  await page.getByRole('textbox', { name: 'Name of the deck' }).fill(name);
  await page.getByRole('textbox', { name: /^Pairs, one/ }).fill(text);
  await expectAccessible(page);
  await button(page, 'Save the deck').click();
  await expect(page.getByRole('radio', { name })).toBeChecked();
}

test('a pasted deck is kept, and played in a room', async ({ server, device }) => {
  const [ada, ben] = [await device(PHONE), await device()];
  await makeDeck(ada, server, '<i>Animals', 'English\tGerman\r\ndog\tHund\r\n\r\ncat\tKatze\r\n');
  await expectAccessible(ada);
  const code = await openRoom(ada, server.url, 'Ada');
  await joinByLink(ben, `${server.url}/room/${code}`, 'Ben');
  await expect(ada.getByRole('region', { name: 'In the room' })).toContainText('Ben');
  await setUp(ada, 'Memory Pairs');
  await choose(ada, 'Cards', 'Own cards');
  await button(ada, 'Start').click();
  await cards(ada).first().click();
  await expect(cards(ben)).toHaveCount(4);
  await expect(cards(ben).first()).toHaveText(/^(dog|Hund|cat|Katze)$/);
});

test('the largest deck travels by link, and can be kept and left', async ({ server, device }) => {
  const [teacher, pupil] = [await device(), await device(PHONE)];
  const lines = Array.from({ length: 200 }, (_, at) => `${'ä'.repeat(70)} ${at}, word ${at}`);
  await makeDeck(teacher, server, 'Week 12', lines.join('\n'));
  await pupil.goto(await teacher.getByRole('textbox', { name: /link/i }).inputValue());
  await expect(pupil.getByRole('radio', { name: /Week 12\s*200 pairs/ })).toBeChecked();
  await button(pupil, 'Keep this deck').click();
  await button(pupil, 'Start').click();
  await expect(cards(pupil)).toHaveCount(12);
  await pupil.reload();
  await expect(cards(pupil)).toHaveCount(12);
  await pupil.locator('.parlour-side-bar').getByRole('button').click();
  await expect(pupil).toHaveURL(/memory-pairs$/);
  await choose(pupil, 'Cards', 'Own cards');
  await expect(pupil.getByRole('radio', { name: /Week 12/ })).toBeChecked();
});

test('long words fit the smallest cards', async ({ server, device }) => {
  const page = await device(PHONE);
  for (const text of [
    'Geschwindigkeitsbegrenzung',
    'W'.repeat(80),
    'a few short words '.repeat(4),
  ]) {
    await page.goto(
      linkTo(server, { deck: 'own', pairs: 15, cards: Array(15).fill([text, text]) }),
    );
    await button(page, 'Start').click();
    await cards(page).first().click();
    const spare = await cards(page)
      .first()
      .getByText(text)
      .evaluate((words) => [
        words.parentElement.clientWidth - words.scrollWidth,
        words.parentElement.clientHeight - words.offsetHeight,
      ]);
    expect(Math.min(...spare), text).toBeGreaterThanOrEqual(0);
    await expectNoScroll(page);
  }
});
