import {
  button,
  CLOUD,
  dialog,
  expectTab,
  LIGHTHOUSE,
  link,
  openBook,
  press,
  stored,
  test,
} from './support/library.js';
import { expect, expectAccessible, fingers, PHONE } from './support/test.js';

const isPlaying = (page) => page.locator('audio').evaluate((audio) => !audio.paused);
const caption = (page) => dialog(page, 'Slideshow').getByRole('status');
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);

test('Tab turns chapters from the text, and Escape hands it back to the controls', async ({
  page,
}) => {
  await openBook(page, LIGHTHOUSE);
  await press(page, 'Tab', 'Tab', 'Shift+Tab');
  await expectTab(page, 'Ships: None');
  await press(page, 'Escape');
  await expect(link(page, 'Back to the library')).toBeFocused();
  await press(page, 'Tab');
  await expect(button(page, 'Choose a chapter')).toBeFocused();
  await press(page, 'c', 'ArrowDown', 'ArrowDown', 'Enter');
  await expectTab(page, 'The Sea');
  await expect(page.getByRole('tabpanel')).toBeFocused();
  await page.getByRole('tab', { name: 'The Sea' }).press('ArrowLeft');
  await press(page, 'Enter');
  await expectTab(page, 'The Marsh');
  await press(page, 'c', 'c', 'Control+c');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the song plays through a gain node, at the volume last chosen, and beside the poem', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { createGain } = AudioContext.prototype;
    AudioContext.prototype.createGain = function () {
      return (window.gain = createGain.call(this));
    };
  });
  await openBook(page, LIGHTHOUSE);
  await page.getByRole('slider', { name: 'Volume' }).fill('0.25');
  expect(await page.evaluate(() => localStorage.songVol)).toBe('0.25');
  await openBook(page, LIGHTHOUSE);
  await press(page, 'p');
  await expect(button(page, 'Pause the song')).toBeVisible();
  expect(await page.evaluate(() => window.gain.gain.value)).toBe(0.25);
  await expect
    .poll(() => page.locator('audio').evaluate((audio) => audio.currentTime))
    .toBeGreaterThan(0);

  await press(page, 'o');
  const poem = dialog(page, 'Poem').getByText('The sea has gone out');
  expect(await poem.innerText()).toMatch(/^The Keeper’s Lullaby\n\nThe sea .* way,\nAnd left/);
  await press(page, 'Space');
  await expect(button(dialog(page, 'Poem'), 'Play the song')).toBeVisible();
  await press(page, 'o');
  await button(page, 'Slideshow').click();
  await expect.poll(() => isPlaying(page)).toBe(true);
});

test('the slideshow steps, wraps, runs at its interval, and takes the text along', async ({
  page,
}) => {
  await page.clock.install();
  await openBook(page, LIGHTHOUSE);
  await page.waitForLoadState('networkidle');
  await page.clock.pauseAt(Date.now() + 600_000);
  const settle = () => page.clock.runFor(200);
  await press(page, 's');
  await expect(caption(page)).toHaveText('Intro Picture 1 of 7');
  await settle();
  await page.clock.runFor(11_000);
  await expect(caption(page)).toContainText('Picture 1');
  await expect(button(page, 'Next picture').locator('..')).toHaveCSS('opacity', '0');
  await page.clock.runFor(1200);
  await expect(caption(page)).toHaveText('Ships: None Picture 2 of 7');
  await press(page, 'Space', 'ArrowLeft', 'ArrowLeft');
  await expect(button(page, 'Next picture').locator('..')).toHaveCSS('opacity', '1');
  await page.clock.runFor(30_000);
  await expect(caption(page)).toHaveText('All Safely In Picture 7 of 7');
  await press(page, 'Shift+Tab');
  await expect(caption(page)).toHaveText('The Sea Picture 5 of 7');

  const interval = page.getByRole('spinbutton', { name: 'Seconds for each picture' });
  await interval.fill('600');
  await interval.blur();
  await expect(interval).toHaveValue('60');
  await interval.fill('2');
  await button(page, 'Start the slideshow').click();
  await settle();
  await page.clock.runFor(2000);
  await expect(caption(page)).toContainText('Picture 6');
  await press(page, 'Space', 'ArrowRight', 'Escape');
  await page.clock.resume();
  await expectTab(page, 'All Safely In');
  await expect(page.getByRole('button', { name: /picture 7/ })).toBeInViewport();
  await expect(page.getByRole('tabpanel')).toBeFocused();
});

test('a slideshow costs the reader neither their place nor a step of Back', async ({ page }) => {
  await openBook(page, LIGHTHOUSE);
  await page.getByRole('tab', { name: 'The Sea' }).click();
  const passage = page.getByText('I couldn’t bear to look');
  await passage.evaluate((element) => element.scrollIntoView());
  await expect.poll(() => page.evaluate(() => history.state.parlourPlace.at)).toBeGreaterThan(5);
  await press(page, 's', 'Escape', 's', 'ArrowLeft', 'ArrowLeft');
  await expectTab(page, 'The Marsh');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(passage).toBeInViewport();
  await press(page, 's', 'Escape');
  await expect(passage).toBeInViewport();
  await page.goBack();
  await expectTab(page, 'Intro');
});

test('Back closes whatever is open, and then leaves the book with its bookmark unmoved', async ({
  page,
}) => {
  await page.goto('library/');
  await link(page, 'Overdue').click();
  await expect(page.getByRole('tabpanel')).toBeFocused();
  await page.getByRole('tab', { name: 'Contents' }).click();
  await button(page, 'Anagrams').click();
  await button(page, 'Reading settings').click();
  await expect(dialog(page, 'Reading settings')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('region', { name: 'Anagrams' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('list', { name: 'Games' })).toBeVisible();
  await page.goBack();
  await expectTab(page, 'Intro');
  await page.reload();
  await page.goBack();
  await expect(link(page, 'Continue Reading')).toContainText('Overdue Contents');
});

test('a game in a chapter gives the keys back once it is scrolled past', async ({ page }) => {
  await openBook(page, `${LIGHTHOUSE}#chapter=3`);
  await page.setViewportSize({ width: 1440, height: 600 });
  await page.getByRole('gridcell').first().click();
  await page.mouse.wheel(0, -5000);
  await expect(page.getByRole('tabpanel')).toBeFocused();
  await press(page, 'Tab');
  await expectTab(page, 'The Sea');
});

test('a printed chapter has none of the controls', async ({ page }) => {
  await openBook(page, `${LIGHTHOUSE}#chapter=2`);
  await expect(button(page, 'Next chapter The Marsh')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button', { name: /chapter|Slideshow/ })).toHaveCount(0);
  await expect(page.getByText('Every evening we climbed')).toBeVisible();
});

test('a search marks the words in their passage', async ({ page }) => {
  await openBook(page, LIGHTHOUSE);
  await press(page, '/');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('coal buck');
  await link(dialog(page, 'Search this book'), /let me down/).click();
  await expect(page.getByRole('tabpanel').getByText('So she let me down')).toBeInViewport();
  const marked = () => [...CSS.highlights.get('parlour-book-match')].map(String);
  expect(await page.evaluate(marked)).toEqual(['coal', 'bucket']);
  await press(page, '/');
  await page.getByRole('searchbox').fill('kindly turn');
  await link(dialog(page, 'Search this book'), /KINDLY/).click();
  await expect(page.getByRole('tabpanel').getByText('I have since learned')).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the place in a chapter outlasts a reload, a visit elsewhere, Back and larger type', async ({
    page,
  }) => {
    await openBook(page, `${LIGHTHOUSE}#chapter=4`);
    const passage = page.getByText('Agnes let her lamp sink');
    await passage.evaluate((element) => element.scrollIntoView());
    await expect
      .poll(async () => (await stored(page, 'parlour:places'))?.value[`/${LIGHTHOUSE}`].at ?? 0)
      .toBeGreaterThan(5);
    const top = await topOf(passage);
    const expectPlace = () =>
      expect.poll(async () => Math.abs((await topOf(passage)) - top)).toBeLessThan(4);
    await page.reload();
    await expectPlace();
    await page.goto('library/');
    await link(page, 'Continue Reading').click();
    await expectPlace();
    await press(page, 'Tab');
    await expectTab(page, 'All Safely In');
    await page.goBack();
    await expectPlace();
    await button(page, 'Reading settings').tap();
    await page.getByRole('slider', { name: 'Type size' }).fill('28');
    await expect(passage).toHaveCSS('font-size', '28px');
    await expectPlace();
    await page.setViewportSize({ width: 659, height: 393 });
    await expectPlace();
  });

  test('a footnote opens under its paragraph, and shuts again', async ({ page }) => {
    await openBook(page, `${LIGHTHOUSE}#chapter=3`);
    const marker = page.getByLabel('Note 1');
    const note = page.getByText('They are generally kept folded');
    await expect(note).toBeHidden();
    await marker.tap();
    await expect(note).toBeInViewport();
    expect(await topOf(note)).toBeLessThan(await topOf(page.getByText('Hold on to')));
    await expect(page).toHaveURL(/#chapter=3$/);
    await marker.tap();
    await expect(note).toBeHidden();
  });

  test('a tapped picture fills the screen, and a swipe moves on', async ({ page }) => {
    await openBook(page, LIGHTHOUSE);
    await page.getByRole('button', { name: /Enlarge picture 1/ }).tap();
    await expect(button(page, 'Start the slideshow')).toBeVisible();
    const finger = await fingers(page);
    for (const [from, to, shown] of [
      [300, 100, 2],
      [300, 285, 2],
      [100, 300, 1],
    ]) {
      await finger.down({ x: from, y: 300 });
      await finger.move({ x: (from + to) / 2, y: 304 });
      await finger.move({ x: to, y: 306 });
      // Lifted in motion, the finger would start a fling, and Chromium spends the next tap on it.
      await page.waitForTimeout(150);
      await finger.up();
      await expect(caption(page)).toContainText(`Picture ${shown} of 7`);
    }
    await button(page, 'Close').tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('a tap on the slideshow’s faded controls only brings them back', async ({ page }) => {
    await openBook(page, LIGHTHOUSE);
    await page.getByRole('button', { name: /Enlarge picture 1/ }).tap();
    const controls = button(page, 'Next picture').locator('..');
    for (const target of [button(page, 'Close'), page.getByRole('spinbutton')]) {
      await expect(controls).toHaveCSS('opacity', '0');
      await target.tap();
      await expect(controls).toHaveCSS('opacity', '1');
      await expect(target).not.toBeFocused();
    }
  });

  test('a swipe on a game’s board scrolls the chapter', async ({ page }) => {
    await openBook(page, `${LIGHTHOUSE}#chapter=3`);
    await page.getByRole('grid').evaluate((grid) => grid.scrollIntoView());
    const before = await topOf(page.getByRole('grid'));
    const finger = await fingers(page);
    await finger.down({ x: 200, y: 150 });
    for (const y of [180, 240, 300, 360]) {
      await finger.move({ x: 200, y });
    }
    await finger.up();
    await expect.poll(() => topOf(page.getByRole('grid'))).toBeGreaterThan(before + 100);
    await expect(page.getByRole('gridcell', { name: /covered$/ })).toHaveCount(64);
  });

  test('words beside a picture in a table have room, and Arabic runs from the right', async ({
    page,
    author,
  }) => {
    author.write({
      'Mixed/a.html': `<h1>A</h1><table><tr><td><img src="a.svg" style="width:290px"></td><td>Some words beside it.</td></tr></table><p dir="rtl">مرحبا.</p>`,
      'Mixed/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="290" height="200"/>',
    });
    author.build();
    await openBook(page, `${author.url}books/Mixed/#chapter=1`);
    const words = page.getByRole('cell', { name: 'Some words' });
    await expect(words).toBeInViewport({ ratio: 1 });
    expect((await words.boundingBox()).width).toBeGreaterThan(150);
    await expect(page.getByText('مرحبا')).toHaveCSS('direction', 'rtl');
  });

  test('lists keep their numerals, and a German book its language', async ({ page, author }) => {
    await openBook(page, CLOUD);
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await expect(page.getByRole('tabpanel').locator('p').last()).toHaveCSS(
      '-webkit-locale',
      '"de"',
    );
    author.write({ 'Lists/a.html': '<h1>A</h1><ol type="A" start="3"><li>Third</li></ol>' });
    author.build();
    await openBook(page, `${author.url}books/Lists/`);
    await expect(page.getByText('Third')).toHaveCSS('list-style-type', 'upper-alpha');
  });

  for (const [look, locale] of [
    ['light', 'en-GB'],
    ['sepia', 'en-GB'],
    ['dark', 'de-DE'],
  ]) {
    test.describe(`${look}, ${locale}`, () => {
      test.use({ locale });

      test('the page and each dialog meet WCAG 2.2 AA', async ({ page }) => {
        await openBook(page, `${LIGHTHOUSE}#chapter=4`);
        await page.getByRole('button', { name: /Reading settings|Leseeinstellungen/ }).tap();
        await page
          .getByRole('radio', { name: { light: 'Light', sepia: 'Sepia', dark: 'Dunkel' }[look] })
          .check();
        await expectAccessible(page);
        await press(page, 'Escape');
        await page.getByLabel(/(Note|Anmerkung) 2/).tap();
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(393);
        for (const keys of [['c'], ['o'], ['?'], ['/', 's', 'e', 'a'], ['s']]) {
          await press(page, ...keys);
          await page.waitForLoadState('networkidle');
          await expect(page.getByRole('dialog')).toBeVisible();
          expect((await page.getByRole('dialog').boundingBox()).width).toBe(393);
          await expectAccessible(page);
          await press(page, 'Escape');
        }
      });
    });
  }
});
