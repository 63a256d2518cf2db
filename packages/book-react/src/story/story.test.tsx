import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { parseCondition } from '@parlour/story';
import { beforeEach, expect, test } from 'vitest';
import { openBook, press, reload, show } from '../fixtures/open.js';
import { FERRY, LIBRARY, stored, untilChapter } from '../fixtures/site.js';
import { fakeSpeech } from '../fixtures/speech.js';
import { publishStory } from '../fixtures/story.js';
import { Library } from '../index.ts';
import en from '../locales/en.json';
import { conditionInWords } from './wording.ts';

const KEY = `parlour:story:${FERRY}`;
const SLOW = { timeout: 10_000 };

const tabs = () => screen.getAllByRole('tab').map(({ textContent }) => textContent);
const carried = () => screen.getByRole('list', { name: 'You carry' }).textContent;
const click = async (name) => userEvent.click(await screen.findByRole('button', { name }, SLOW));
async function answer(text) {
  const field = await screen.findByRole('textbox', { name: 'What has a bed?' });
  await userEvent.clear(field);
  await userEvent.type(field, `${text}{Enter}`);
}

beforeEach(async () => {
  await import('./screens.ts');
  await publishStory();
});

test('a path through a riddle, a gate and a quiz shows only what it reaches, and counts once', async () => {
  await openBook('#chapter=3');
  await untilChapter('The Quay');
  expect(tabs()).toEqual(['The Quay', 'Contents']);
  expect(screen.getByRole('button', { name: 'Next chapter' })).toBeDisabled();
  await click('Take the boat');
  await screen.findByText('To go on, you need: ferry');
  expect(document.body.textContent).not.toMatch(
    /Past the gate|Think of water|For paper|The Shore|The Deep/,
  );
  await answer('<b>sea');
  expect(screen.getByText('“<b>sea” is not it. Try again.')).toBeVisible();
  await answer('A Rivér!');
  expect(screen.getByText(/Past the gate/)).toBeVisible();
  await reload();
  await click(/Next chapter.*Read on/);
  await screen.findByText('You drip.');
  await click('Walrus');
  expect([screen.queryByText('You drip.'), carried()]).toEqual([
    null,
    'coins × 2ferrybadge Energy 5',
  ]);
  expect(screen.getByText('You have found 1 of 2 endings.')).toBeVisible();
  expect(screen.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '100');
  await click('Begin again');
  await click('Swim <now>');
  await screen.findByText('You have found 2 of 2 endings.');
  expect(tabs()).toEqual(['The Quay', 'The Deep', 'Contents']);
});

test('three wrong answers open a gate that is not strict, and give nothing', async () => {
  await openBook();
  await click('Take the boat');
  for (const text of ['a', 'a', 'b']) {
    await answer(text);
  }
  expect(screen.queryByText(/Let me through/)).toBeNull();
  await answer('c');
  await waitFor(
    () => expect(screen.getByText(/Let me through/)).not.toHaveAttribute('aria-disabled'),
    SLOW,
  );
  await click(/Let me through/);
  expect(screen.getByText(/Past the gate/)).toBeVisible();
  expect(carried()).not.toContain('ferry');
});

test('a fight gives and pays, and taking the choice back takes back both', async () => {
  await openBook();
  await click('Take the boat');
  await click('Fight Newt');
  const fight = within(await screen.findByRole('dialog', { name: 'Newt' }, SLOW));
  await fight.findByRole('button', { name: /^Quit/ }, SLOW);
  await userEvent.keyboard('t{Enter}');
  await waitFor(() => expect(stored(KEY).fights.beaten).toEqual([['Newt', 1]]));
  await reload();
  await waitFor(() => expect(carried()).toBe('coins × 2medal Energy 6'));
  await click('Take back my last choice');
  const confirm = await screen.findByRole('button', { name: 'Take back this choice' });
  await waitFor(() => expect(confirm).not.toHaveAttribute('aria-disabled'), SLOW);
  await userEvent.click(confirm);
  await untilChapter('The Quay');
  expect([carried(), stored(KEY).fights.beaten]).toEqual(['coins × 2 Energy 5', []]);
});

test('a tab that another has overtaken makes no choice', async () => {
  await openBook();
  const swim = await screen.findByRole('button', { name: 'Swim <now>' });
  const visits = [{ chapter: 'The Quay' }, { chapter: 'The Boat', via: 'choice:Take the boat' }];
  localStorage[KEY] = JSON.stringify({ version: 1, visits, endings: [] });
  fireEvent.click(swim);
  expect(tabs()).toEqual(['The Quay', 'The Boat', 'Contents']);
});

test('an unreadable reading is kept aside, and the reader is told', async () => {
  localStorage[KEY] = '{"version":1,"visits":';
  await openBook();
  await screen.findByText(/could not be opened/);
  await click('Take the boat');
  expect(Object.values(localStorage)).toContain('{"version":1,"visits":');
});

test('neither search, the slideshow nor the hub looks ahead', async () => {
  await openBook();
  expect(screen.queryByRole('button', { name: 'Slideshow' })).toBeNull();
  await click('Take the boat');
  await click('Slideshow');
  await screen.findByText(/Picture 1 of 1/);
  await press('Close');
  await click('Search this book');
  await userEvent.type(await screen.findByRole('searchbox'), 'walrus');
  await screen.findByText('1 passage', {}, SLOW);
  cleanup();
  show(<Library url={LIBRARY} />);
  await userEvent.type(await screen.findByRole('searchbox'), 'walrus');
  expect(await screen.findByRole('region', { name: 'The Ferry' }, SLOW)).toHaveTextContent(
    '1 passage',
  );
});

test('reading aloud says the choices, waits, and goes on down the way taken', async () => {
  const speech = fakeSpeech([{ name: 'Daniel', lang: 'en-GB' }]);
  await openBook('#chapter=1');
  await screen.findByText('A walrus waits.');
  await press('Read aloud');
  await speech.hears('A walrus waits.');
  await speech.goesOn('Take the boat', 'Swim <now>', undefined);
  expect(screen.getByText(/Your turn/)).toBeVisible();
  await click('Swim <now>');
  await speech.hears('A walrus dives.');
  await press('Stop reading aloud');
});

test.each([
  ['old_key and not (lamp or 3 > coins)', 'old key and (no lamp and at least 3 coins)'],
  ['energy = 2 or not not map', 'exactly 2 Energy or map'],
])('a gate says what %s wants', (typed, words) => {
  const t = (key, values = {}) => en[key].replace(/{{(\w+)}}/g, (_, name) => values[name]);
  expect(conditionInWords(parseCondition(typed).value, t, 'en')).toBe(words);
});
