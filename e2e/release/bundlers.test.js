import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../tooling/packages.js';
import { serveFiles } from '../support/file-server.js';
import { button, cell } from '../support/minesweeper.js';
import { ARCADE, expect, test } from '../support/test.js';
import { createApp, install, LIBRARIES, run, writeFiles } from './apps.js';
import { codeBlocks } from './markdown.js';
import { playEveryGame, watchConsole } from './tour.js';

const PAGE = '<!doctype html><html lang="en"><meta charset="utf-8"><div id="app"></div>';

test('a Vue app gives a tag its props, and hears its events', async ({ page }) => {
  const app = createApp();
  await install(app, '@parlour/elements', 'vue', 'vite');
  writeFiles(app, {
    'index.html': `${PAGE}<script type="module" src="./app.js"></script>`,
    'app.js': `
      import '@parlour/elements';
      import { createApp } from 'vue/dist/vue.esm-browser.prod.js';
      const app = createApp({
        data: () => ({ moves: 0, locale: 'en' }),
        template: \`
          <button @click="locale = 'de'">Deutsch</button>
          <h1>{{ moves }} moves</h1>
          <parlour-minesweeper locked :config="{ noGuess: true }" :locale @parlour-move="moves++" />\`,
      });
      app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('parlour-');
      app.mount('#app');`,
  });
  await run(app, 'npx', '--no', 'vite', 'build');
  const site = await serveFiles(path.join(app, 'dist'));
  const complaints = watchConsole(page);
  await page.goto(site.url);
  await cell(page, 1, 1).click({ button: 'right' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('1 moves');
  await cell(page, 5, 5).click();
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
  expect(page.workers()).toHaveLength(1);
  await button(page, 'Deutsch').click();
  await expect(page.getByRole('grid', { name: 'Minenfeld' })).toBeVisible();
  expect(complaints).toEqual([]);
  site.close();
});

test('the manual’s esbuild line gives both games their workers', async ({ page, browser }) => {
  const app = createApp();
  const screens = LIBRARIES.filter((name) => /(?<!rooms|abacus|book-games)-react$/.test(name));
  await install(app, ...screens, 'esbuild', 'react', 'react-dom');
  cpSync(path.join(root, 'e2e/site/every-game.js'), path.join(app, 'every-game.js'));
  cpSync(path.join(ARCADE, 'library'), path.join(app, 'site/library'), { recursive: true });
  writeFiles(app, {
    'site/index.html': `${PAGE}<link rel="stylesheet" href="app.css"><script type="module" src="app.js"></script>`,
    'app.js': `
      ${screens.map((name) => `import '${name}/styles.css';`).join('')}
      import { createRoot } from 'react-dom/client';
      import { everyGame } from './every-game.js';
      createRoot(document.getElementById('app')).render(everyGame());`,
  });
  const blocks = codeBlocks(path.join(root, 'docs/embedding.md'));
  const { code } = blocks.find((block) => block.code.startsWith('npx esbuild'));
  await run(app, ...code.trim().split(' '));
  const site = await serveFiles(path.join(app, 'site'));
  const complaints = watchConsole(page);
  await playEveryGame(page, site.url);
  expect(complaints).toEqual([]);

  rmSync(path.join(app, 'site/solver-worker.js'));
  const without = await browser.newPage();
  const warnings = watchConsole(without);
  await without.goto(site.url);
  await cell(without.getByTestId('Minesweeper'), 5, 5).click();
  await expect.poll(() => warnings.join()).toContain('a worker did not start');
  await without.close();
  site.close();
});

test('the manual’s Jest setup plays a game', async () => {
  const app = createApp();
  const tools = ['react', 'react-dom', '@testing-library/react', '@testing-library/dom'];
  const jest = ['jest', 'jest-environment-jsdom'];
  await install(app, '@parlour/minesweeper-react', ...jest, ...tools);
  const setup = codeBlocks(path.join(root, 'docs/embedding.md')).filter(({ file }) =>
    file?.startsWith('jest.'),
  );
  writeFiles(app, {
    ...Object.fromEntries(setup.map(({ file, code }) => [file, code])),
    'game.test.js': `
      import { Minesweeper } from '@parlour/minesweeper-react';
      import { fireEvent, render, screen } from '@testing-library/react';
      import { createElement } from 'react';
      test('the first cell opens', async () => {
        render(createElement(Minesweeper, { config: { noGuess: true, width: 6, height: 6, mines: 3 } }));
        fireEvent.keyDown(screen.getAllByRole('gridcell')[0], { key: 'Enter' });
        await screen.findAllByRole('gridcell', { name: /empty/ }, { timeout: 60_000 });
      }, 90_000);`,
  });
  const { stderr } = await run(
    app,
    'node',
    '--experimental-vm-modules',
    'node_modules/jest/bin/jest.js',
  );
  expect(stderr).toMatch(/Tests: +1 passed/);
});
