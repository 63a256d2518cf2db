import { existsSync, mkdtempSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../tooling/packages.js';
import { cell } from '../support/minesweeper.js';
import { expect, test } from '../support/test.js';
import { run, serve } from './apps.js';
import { codeBlocks } from './markdown.js';

const COMMAND = 'node_modules/parlour/tooling/commands/from-git.js';

/** The checkout as it stands, committed to a repository of its own. */
async function repositoryIn(folder) {
  const repository = path.join(folder, 'parlour.git');
  const settings = ['-c', 'user.name=Rehearsal', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];
  const git = (...args) =>
    run(root, 'git', '--git-dir', repository, '--work-tree', root, ...settings, ...args);
  await run(folder, 'git', 'init', '--bare', repository);
  await git('add', '--all');
  await git('commit', '--message', 'Rehearse');
  return pathToFileURL(repository).href;
}

test('the manual’s npx line builds Parlour from git, and serves it', async ({ page }) => {
  test.setTimeout(1_200_000);
  const folder = mkdtempSync(path.join(process.env.REHEARSAL_FOLDER, 'git-'));
  const { code } = codeBlocks(path.join(root, 'docs/hosting.md')).find((block) =>
    block.code.startsWith('npx --allow-git'),
  );
  const line = code.trim().replace('<repository URL>', await repositoryIn(folder));
  const [npx, ...args] = line.split(' ');
  const cache = path.join(folder, 'cache');
  const { stdout } = await run(folder, npx, '--yes', '--cache', cache, ...args, '--help');
  expect(stdout).toContain('--database-url');

  // Without npx between, so that stopping this process stops the server.
  const command = readdirSync(path.join(cache, '_npx'))
    .map((each) => path.join(cache, '_npx', each, COMMAND))
    .find(existsSync);
  const server = await serve(folder, [command, '--port', '0']);
  try {
    expect(server.said.stdout).not.toContain('Building');
    await page.goto(`${server.url}/arcade/minesweeper`);
    await cell(page, 5, 5).click();
    await expect(cell(page, 5, 5)).toHaveAccessibleName(/empty/);
  } finally {
    await server.stop();
  }
});
