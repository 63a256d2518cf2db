import { button, dialog, expectTab, openBook, press, test } from './support/library.js';
import { DESKTOP, expect, expectAccessible, PHONE } from './support/test.js';

const STORY = `
# The Quay

The ferry waits.

[[add: coins 2]]
[[choice: Board the ferry -> The Crossing]]
[[choice: Swim -> The Deep]]

# The Crossing

The ferryman looks up.

[[add: coins 1]]
[[riddle: What has a bed but never sleeps? = a river | river gives=ticket]]
[[hint: Think of water.]]
[[gate: ticket]]

He nods, and a walrus sings.

# The Far Shore

A goose bars the way.

[[game: goose gives=feather]]
[[if: feather and coins = 3]]
[[choice: Walk home -> Home]]
[[end if]]
[[choice: Dive in -> The Deep]]

# Home

The lamp is lit.

[[ending: Home by Dawn]]

# The Deep

A walrus dives with you.

[[ending: Wet Through]]
`;

function publish(author, story = STORY) {
  author.write({
    'Ferry/story.md': story,
    'Ferry/contents/goose/goose.html': `<button onclick="parent.postMessage({ type: 'parlour-win' }, '*')">Shoo</button>`,
  });
  author.build();
  return `${author.url}books/Ferry/index.html`;
}

const expectPath = (page, ...titles) =>
  expect(page.getByRole('tab')).toHaveText([...titles, 'Contents']);
const expectCarried = (page, ...things) =>
  expect(page.getByRole('list', { name: 'You carry' }).getByRole('listitem')).toHaveText(things);

test.describe('by touch', () => {
  test.use({ ...PHONE, serviceWorkers: 'allow' });

  test('two endings, through a reload, Back, a second tab, a new edition, a choice taken back and going offline', async ({
    page,
    context,
    author,
  }) => {
    const url = publish(author);
    await openBook(page, url.replace('index', 'read-home'));
    await expectPath(page, 'The Quay');
    await expect(page).toHaveURL(/index\.html#chapter=1$/);
    await button(page, 'Board the ferry').tap();
    await expect(page.getByText('To go on, you need: ticket')).toBeVisible();
    await expectAccessible(page);
    await page.reload();
    await expectCarried(page, 'coins × 3');
    await expect(page.locator('#root')).not.toContainText(/walrus|Far Shore|river|water/);

    await page.goBack();
    await expectTab(page, 'The Quay');
    await expect(button(page, 'Swim')).toHaveCount(0);
    await button(page, 'Go to where I am').tap();
    await expectCarried(page, 'coins × 3');

    const second = await context.newPage();
    await openBook(second, url);
    await second.getByRole('textbox').fill('A river!');
    await button(second, 'Answer').tap();
    await second.close();
    await expect(page.getByText('a walrus sings')).toBeVisible();

    publish(
      author,
      STORY.replace('# The Crossing', '# The Fog\n\n[[ending: Lost]]\n\n# The Crossing'),
    );
    await page.reload();
    await expectPath(page, 'The Quay', 'The Crossing');
    await expectTab(page, 'The Crossing');
    await expectCarried(page, 'coins × 3', 'ticket');

    await button(page, 'Reading settings').tap();
    await page.getByRole('switch', { name: 'Keep for offline reading' }).check();
    await expect(page.getByText('This book opens without a connection.')).toBeVisible();
    await button(page, 'Close').tap();
    await page.waitForFunction(() => !history.state.parlourDepth);
    author.unplug();
    await page.reload();

    await page.getByRole('button', { name: /Read on/ }).tap();
    await button(page, 'Dive in').tap();
    await expect(page.getByText('You have found 1 of 3 endings.')).toBeVisible();
    await button(page, 'Take back my last choice').tap();
    await expectPath(page, 'The Quay', 'The Crossing', 'The Far Shore');
    await expect(button(page, 'Walk home')).toHaveCount(0);
    await button(page, 'Play Goose').tap();
    await dialog(page, 'Goose').frameLocator('iframe').getByRole('button').tap();
    await expect(dialog(page, 'Goose')).toContainText('You won!');
    await button(page, 'Back to the book').tap();
    await button(page, 'Walk home').tap();
    await expect(page.getByText('You have found 2 of 3 endings.')).toBeVisible();
    await expectCarried(page, 'coins × 3', 'ticket', 'feather');
    await expectAccessible(page);
  });
});

test.describe('by keyboard alone', () => {
  test.use(DESKTOP);

  async function tabTo(page, control) {
    await expect(control).toBeVisible();
    for (
      let presses = 0;
      presses < 12 && !(await control.evaluate((own) => own.matches(':focus')));
      presses += 1
    ) {
      await press(page, 'Tab');
    }
    await expect(control).toBeFocused();
  }

  async function use(page, name) {
    await tabTo(page, page.getByRole('button', { name }).last());
    await press(page, 'Enter');
  }

  test('two endings, with a new edition published in between', async ({ page, author }) => {
    await openBook(page, publish(author));
    await use(page, 'Swim');
    await expect(page.getByRole('heading', { name: 'Wet Through' })).toBeVisible();
    await use(page, 'Begin again');
    await use(page, 'Board the ferry');
    await tabTo(page, page.getByRole('textbox'));
    await page.keyboard.type('RIVER\n');
    await expect(page.getByText('a walrus sings')).toBeVisible();

    // The open page finds the new edition as it turns.
    publish(author, STORY.replace('# Home', '# The Fog\n\n[[ending: Lost]]\n\n# Home'));
    await use(page, /Read on/);
    await use(page, 'Play Goose');
    await tabTo(page, page.frameLocator('iframe').getByRole('button'));
    await press(page, 'Enter');
    await expect(dialog(page, 'Goose')).toContainText('You won!');
    await press(page, 'Shift+Tab', 'Enter');
    await use(page, 'Walk home');
    await expect(page.getByText(/You have found 2 of \d endings/)).toBeVisible();
    await expectPath(page, 'The Quay', 'The Crossing', 'The Far Shore', 'Home');
    await expectCarried(page, 'coins × 3', 'ticket', 'feather');
  });
});

test('a book with no story lines loads none of the story’s script', async ({ page, author }) => {
  author.write({ 'Plain/a.md': '# One\n\nJust words.' });
  const url = publish(author);
  const loadsStory = async (address) => {
    await openBook(page, address);
    return page.evaluate(async () => {
      const scripts = performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.some((text) => /nothing-to-take-back|parlour-story-choice/.test(text));
    });
  };
  expect([await loadsStory(url.replace('Ferry', 'Plain')), await loadsStory(url)]).toEqual([
    false,
    true,
  ]);
});
