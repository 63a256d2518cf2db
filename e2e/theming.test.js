import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'vite';
import { root } from '../tooling/packages.js';
import { serveFiles } from './support/file-server.js';
import { expect, test } from './support/test.js';

const manual = readFileSync(path.join(root, 'docs/embedding.md'), 'utf8');
const [, example] = /## Theming.*?```css\n(.*?)```/s.exec(manual);

/** The example's accent, and the text on it. */
const BRAND = {
  light: ['rgb(15, 118, 110)', 'rgb(255, 255, 255)'],
  dark: ['rgb(94, 234, 212)', 'rgb(4, 47, 46)'],
};

let folder, site;

test.beforeAll(async () => {
  test.setTimeout(120_000);
  folder = mkdtempSync(path.join(tmpdir(), 'parlour-branded-'));
  const withExample = {
    name: 'with-example',
    enforce: 'pre',
    transform: (code, id) => (id.endsWith('/brand.css') ? example : null),
  };
  // Vite's defaults, which rewrite `light-dark()`, on the packages as they are built.
  await build({
    root: path.join(import.meta.dirname, 'branded-site'),
    configFile: false,
    logLevel: 'error',
    plugins: [withExample],
    resolve: {
      alias: [
        {
          find: /^@parlour\/([\w-]+-react)\/styles\.css$/,
          replacement: `${root}/packages/$1/dist/styles.css`,
        },
        { find: /^@parlour\/([\w-]+-react)$/, replacement: `${root}/packages/$1/dist/index.js` },
      ],
    },
    build: { outDir: folder },
  });
  site = await serveFiles(folder);
});

test.afterAll(() => {
  site?.close();
  rmSync(folder, { recursive: true });
});

const show = (page, props) =>
  page.goto(`${site.url}?props=${encodeURIComponent(JSON.stringify(props))}`);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function expectColours(element, [background, text]) {
  await expect(element).toHaveCSS('background-color', background);
  await expect(element).toHaveCSS('background-image', 'none');
  await expect(element).toHaveCSS('color', text);
}

for (const [theme, colours] of Object.entries(BRAND)) {
  test(`the manual's example brands every game in a production build: ${theme}`, async ({
    page,
  }) => {
    for (const [game, guide] of [
      ['MemoryPairs', 'How to play'],
      ['MemoryQuiz', 'How to play'],
      ['Rithmomachia', 'Learn it in ten minutes'],
    ]) {
      await show(page, { game, theme });
      await expectColours(button(page, 'Start'), colours);
      await button(page, guide).click();
      await expectColours(page.getByRole('tab', { selected: true }), colours);
    }
    await show(page, { game: 'MemoryPairs', theme, locked: true });
    await expectColours(page.locator('.parlour-flip-back').first(), colours);
    await show(page, { game: 'MagicCombat', theme });
    await page.getByRole('button', { name: /^Water/ }).click();
    await expectColours(button(page, 'Attack'), colours);
    await show(page, { game: 'Minesweeper', theme });
    await button(page, 'Options').click();
    await expectColours(page.getByRole('heading', { level: 2 }), colours);
    await expectColours(page.locator(':checked + .parlour-option-face').first(), colours);
  });
}

const RED = 'rgb(200, 0, 0)';

for (const [variable, game, selector, property, locked = true] of [
  ['card-back', 'MemoryPairs', '.parlour-flip-back', 'background-color'],
  ['on-card-back', 'MemoryPairs', '.parlour-flip-back', 'color'],
  ['minesweeper-face', 'Minesweeper', '.parlour-ms-window', 'background-color'],
  ['minesweeper-ink', 'Minesweeper', '.parlour-ms-window', 'color'],
  ['paper', 'Rithmomachia', '.parlour-table', 'background-color'],
  ['ink', 'Rithmomachia', '.parlour-table', 'color'],
  ['rithmomachia-frame', 'Rithmomachia', '.parlour-rith-board', 'background-color'],
  ['rithmomachia-gold', 'Rithmomachia', '.parlour-setup-heading', 'border-bottom-color', false],
]) {
  test(`${game} follows --parlour-${variable}`, async ({ page }) => {
    await show(page, { game, locked, style: { [`--parlour-${variable}`]: RED } });
    await expect(page.locator(selector).first()).toHaveCSS(property, RED);
  });
}
