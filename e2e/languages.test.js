import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startServer } from '../apps/server/src/fixtures/process.js';
import { buildWithPseudoLocale, LANGUAGE, pseudo } from './support/pseudo-locale.js';
import { expect, test } from './support/test.js';

let copy, server;

test.beforeAll(async () => {
  test.setTimeout(900_000);
  copy = mkdtempSync(path.join(tmpdir(), 'parlour-languages-'));
  buildWithPseudoLocale(copy);
  const cli = path.join(copy, 'apps/server/dist/cli.js');
  server = await startServer(['--data', path.join(copy, 'data')], { cli });
});

test.afterAll(async () => {
  await server?.stop();
  rmSync(copy, { recursive: true, force: true });
});

test.use({ locale: LANGUAGE });

/** In the page: every text with a Latin word that is not marked as being in another language. */
function latinTexts(language) {
  const texts = [...document.body.querySelectorAll(':not(script, noscript, style)')]
    .filter((element) => element.closest('[lang]').lang === language)
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')),
      ...['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'].map((name) =>
        element.getAttribute(name),
      ),
    ]);
  // A word has a small letter, which a square's name or a room's code has not.
  const phrases = texts.join('\n').match(/[a-z]+[a-z',. -]*[a-z]/gi) ?? [];
  return [...new Set(phrases)].filter((phrase) => /[a-z]/.test(phrase) && phrase !== 'Parlour');
}

/** Opens a route and takes each step, a role and an English name. No screen may show English. */
async function tour(page, route, steps, own = '') {
  const english = async () =>
    (await page.evaluate(latinTexts, LANGUAGE)).filter((text) => !own.includes(text));
  await page.goto(server.url.replace(/\/?$/, '/') + route);
  for (const step of ['', ...steps]) {
    const [, role, name] = /^(\w+) (.+)/.exec(step) ?? [];
    if (role === 'textbox') {
      await page.getByRole(role, { name: pseudo(name) }).fill(pseudo('Ada'));
    } else if (role) {
      await page
        .getByRole(role, { name: pseudo(name) })
        .last()
        .click();
    }
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(300);
    await expect(page.locator('h1, h2').first()).toBeAttached();
    await expect
      .configure({ soft: true, timeout: 5000 })
      .poll(english, `${route}: ${step}`)
      .toEqual([]);
  }
}

const GUIDE = ['button How to play', 'button Close'];

test('a language that is added as files alone leaves no English in the arcade', async ({
  page,
}) => {
  await tour(page, '', ['link Settings']);
  await expect(page.getByRole('radio', { name: 'Ελληνικά' })).toBeChecked();
  await tour(page, 'nowhere', []);
  await tour(page, 'arcade/minesweeper', [
    'gridcell Row 5',
    'button Hint',
    'button Help me',
    'button Options',
    ...GUIDE,
    'tab Records',
    'tab Share',
  ]);
  await expect(page).toHaveTitle(`${pseudo('Minesweeper')} · Parlour`);
  await tour(page, 'arcade/memory-pairs', [...GUIDE, 'button Start']);
  await tour(page, 'arcade/abacus-drill', [...GUIDE, 'button Start', 'button My turn']);
  await tour(page, 'arcade/memory-quiz', [...GUIDE, 'button Start']);
  await tour(page, 'arcade/rithmomachia', ['button Start', 'button Menu']);
  const sections = ['Pieces', 'Capture', 'Strategy', 'Harmony', 'Victory'];
  await tour(
    page,
    'arcade/rithmomachia/guide',
    sections.map((name) => `tab ${name}`),
  );
  await expect(page.getByRole('button', { name: 'EL', pressed: true })).toBeVisible();
  await tour(page, 'arcade/magic-combat', ['button Dossier'], 'Pyrax');
  await tour(page, 'room', [
    'textbox Your name',
    'button Open a room',
    'radio Memory Pairs',
    'button Set up',
  ]);
});

test('nor in the library, but for the books’ own words', async ({ page }) => {
  const own = ['manifest.json', 'Overdue/book.json']
    .map((file) => readFileSync(path.join(copy, 'apps/arcade/dist/library/books', file), 'utf8'))
    .join();
  await tour(page, 'library/', ['button Settings'], own);
  await tour(
    page,
    'library/books/Overdue/',
    [
      'button Reading settings',
      'button Close',
      'button Choose a chapter',
      'button Close',
      'button Search this book',
      'button Close',
      'tab Contents',
    ],
    own,
  );
});
