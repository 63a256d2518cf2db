import { mkdirSync, writeFileSync } from 'node:fs';
import { serveFiles } from '../support/file-server.js';
import { readBeads } from '../support/memory.js';
import { expect } from '../support/test.js';
import { countAnswers } from '../support/workers.js';
import { test } from './screen.js';

const expectWorker = (screen) =>
  expect.poll(() => screen.run(() => window.answers), 'a worker answers').toBeGreaterThan(0);

test('Minesweeper: a move, its worker, a reload, and a dialog that Back closes', async ({
  server,
  webkit,
}) => {
  const screen = await webkit();
  await screen.open(server.url);
  await screen.click(/^Minesweeper/);
  await screen.click(/^Row 5, column 5: covered/);
  await screen.see(/^Row 5, column 5: (empty|\d)/);
  await screen.reload();
  await screen.see(/^Row 5, column 5: (empty|\d)/, '#root *');
  await screen.run(countAnswers);
  await screen.click('Hint');
  await screen.click('Help me');
  await expectWorker(screen);
  await screen.click('Options');
  await screen.click('How to play');
  await screen.see(/./, 'dialog:modal');
  await screen.back();
  await screen.gone(/./, 'dialog:modal');
  await screen.see('How to play');
});

test('Rithmomachia: a move, and the answer of its worker', async ({ server, webkit }) => {
  const screen = await webkit();
  await screen.open(`${server.url}/arcade/rithmomachia`);
  await screen.run(countAnswers);
  await screen.click('Computer');
  await screen.click('Start');
  await screen.click(/^N2\b/);
  await screen.click(/^C2\b/);
  await expectWorker(screen);
  await screen.see(/Your move/, '[role=status]');
});

test('a move in each game for children', async ({ server, webkit }) => {
  const screen = await webkit();
  await screen.open(`${server.url}/arcade/memory-pairs`);
  await screen.click('Start');
  await screen.clickUntil(/^Card 1: face down/, /^Card 1: (?!face down)/);

  const settings = JSON.stringify({ count: 2, displaySeconds: 3 });
  await screen.open(`${server.url}/arcade/memory-quiz?${new URLSearchParams({ settings })}`);
  await screen.click('Start');
  const beads = await screen.see(/^Abacus\./, '[role=img]');
  const number = readBeads(await beads.getAttribute('aria-label'));
  await screen.type(/^Type a number/, `${number}`);
  await screen.see(/^1\s*\/\s*2$/);

  await screen.open(`${server.url}/arcade/abacus-drill`);
  await screen.click('Start');
  await screen.click('My turn');
  const asked = await screen.see(/^Abacus\./, '[data-phase=question] [role=img]');
  await screen.clickUntil(
    `${readBeads(await asked.getAttribute('aria-label'))}`,
    '1 of 5 in a row',
  );
});

test('tags from another origin play in their shadow roots', async ({ server, webkit }, info) => {
  const enemy = { name: 'Nixie', magicType: 'Water', physicality: 'Light' };
  const folder = info.outputPath('site');
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/index.html`,
    `<!doctype html><html lang="en"><meta charset="utf-8">
    <script>(${countAnswers})()</script>
    <script type="module" src="${server.url}/elements/parlour.js"></script>
    <parlour-minesweeper config='{"noGuess": true}'></parlour-minesweeper>
    <parlour-magic-combat config='${JSON.stringify({ enemy })}'></parlour-magic-combat>`,
  );
  const site = await serveFiles(folder);
  try {
    const screen = await webkit();
    await screen.open(site.url);
    await screen.click(/^Row 5, column 5: covered/);
    await screen.see(/^Row 5, column 5: empty/);
    await expectWorker(screen);
    await screen.click('Storm, double-edged');
    await screen.click('Attack');
    await screen.see(/^Victory/, '[role=alertdialog]');
  } finally {
    site.close();
  }
});

test('a room: a card that one turns is seen by the other', async ({ server, webkit }) => {
  const [ada, ben] = [await webkit(), await webkit()];
  await ada.open(`${server.url}/room`);
  await ada.type('Your name', 'Ada');
  await ada.click('Open a room');
  const code = await (await ada.see(/\w/, 'dd')).getProperty('textContent');
  await ben.open(`${server.url}/room/${code}`);
  await ben.type('Your name', 'Ben');
  await ben.click('Join');
  await ada.see('Ben');
  await ada.click(/^Memory Pairs/);
  await ada.click('Set up Memory Pairs');
  await ada.click('Start');
  await ada.click(/^Card 1: face down/);
  await ben.see(/^Card 1: (?!face down)/);
});

test('a story: a choice leads on, and outlasts a reload', async ({ server, webkit }) => {
  const screen = await webkit();
  await screen.open(`${server.url}/library/books/The_Night_the_Moon_Fell_In/index.html#chapter=1`);
  await screen.clickUntil('Tiptoe to the pantry', /^Nobody ever had an adventure/);
  await screen.reload();
  await screen.see('jam sandwich', 'li');
});
