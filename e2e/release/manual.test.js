import path from 'node:path';
import { freePort } from '../../tooling/programs/postgres.js';
import { packageFolders, root } from '../../tooling/packages.js';
import { button } from '../support/minesweeper.js';
import { setUp, test } from '../support/rooms.js';
import { expect, expectAccessible, PHONE } from '../support/test.js';
import { createApp, install, LIBRARIES, run, serve, writeFiles } from './apps.js';
import { compile, TYPES } from './compile.js';
import { codeBlocks } from './markdown.js';
import { pinned } from './versions.js';

const blocksOf = (page) => codeBlocks(path.join(root, page));
const filesOf = (blocks) =>
  Object.fromEntries(blocks.filter(({ file }) => file).map(({ file, code }) => [file, code]));
const commandsOf = (blocks) =>
  blocks.filter(({ language }) => language === 'sh').flatMap(({ code }) => code.trim().split('\n'));
const isTypeScript = ({ language }) => /^tsx?$/.test(language);

test('every README’s example compiles against the published packages', async () => {
  const app = createApp();
  await install(app, ...LIBRARIES, ...TYPES, 'react', 'react-dom', 'vite');
  for (const folder of [root, ...packageFolders()]) {
    const examples = codeBlocks(path.join(folder, 'README.md')).filter(isTypeScript);
    expect(examples, folder).not.toEqual([]);
    examples.forEach(({ language, code }, at) =>
      writeFiles(app, { [`${path.basename(folder)}-readme-${at}.${language}`]: code }),
    );
  }
  await compile(app);
});

test('the page on adding a game leads to Nim in a room', async ({ device }) => {
  const app = createApp();
  const blocks = blocksOf('docs/new-game.md');
  writeFiles(app, filesOf(blocks));
  const commands = commandsOf(blocks);
  expect(commands.pop()).toBe('npx tsx server.ts');
  for (const command of commands) {
    const [program, verb, ...rest] = command.split(' ');
    await run(app, program, verb, ...(verb === 'install' ? rest.map(pinned) : rest));
  }
  await install(app, ...TYPES);
  await compile(app);

  // Without npx between, so that stopping this process stops the server.
  const server = await serve(app, ['--import', 'tsx', 'server.ts'], { PORT: await freePort() });
  try {
    const [ada, ben] = [await device(), await device(PHONE)];
    for (const [page, name] of [
      [ada, 'Ada'],
      [ben, 'Ben'],
    ]) {
      await page.goto(server.url);
      await page.getByRole('textbox', { name: 'Your name' }).fill(name);
    }
    await button(ada, 'Open a room').click();
    await ben
      .getByRole('textbox', { name: /code/i })
      .fill(await ada.getByRole('definition').textContent());
    await button(ben, 'Join').click();
    await expect(ada.getByText('Ben').first()).toBeVisible();
    await setUp(ada, 'Nim');
    await ada.getByRole('slider', { name: 'Sticks' }).fill('5');
    await button(ada, 'Start').click();
    await expect(button(ben, 'Take 1')).toBeDisabled();
    await button(ada, 'Take 2').click();
    await expect(ben.getByRole('heading', { name: 'Ben to play, 3 left' })).toBeVisible();
    await expectAccessible(ben, 'main');
    await button(ben, 'Take 3').click();
    await expect(ada.getByRole('heading', { name: 'Ben wins!' })).toBeVisible();
  } finally {
    await server.stop();
  }
});
