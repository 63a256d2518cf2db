import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { root } from '../tooling/packages.js';
import { expect, expectAccessible, test } from './support/test.js';

const STORY = `# Beach
[[Go in -> Höhle <b>]]
[[Swim -> Sae]]
# Höhle <b>
[[if: brass lamp]]
The walls glitter.
[[ending: Rich]]
[[end if]]
# Sea`.replaceAll('<', '\\<');

test('an author sees a story’s faults on its map, and jumps into a chapter with a name set', async ({
  page,
}) => {
  const folder = mkdtempSync(path.join(tmpdir(), 'parlour-map-'));
  mkdirSync(path.join(folder, 'books/Die Höhle'), { recursive: true });
  writeFileSync(path.join(folder, 'books/Die Höhle/story.md'), STORY);
  const command = [path.join(root, 'apps/reader/dist/cli.js'), 'dev', '--port', '0'];
  const dev = spawn(process.execPath, command, {
    cwd: folder,
    env: { ...process.env, TMPDIR: folder },
  });
  const closed = once(dev, 'close');
  try {
    let log = '';
    dev.stdout.on('data', (text) => (log += text));
    await expect.poll(() => log, { timeout: 30_000 }).toContain('Reading at');
    await page.goto(/Story map: (\S+)/.exec(log)[1]);
    await expect(page.getByRole('listitem').first()).toContainText('The nearest title is "Sea"');
    await expect(page.getByRole('button', { name: 'Sea 1 warning' })).toBeVisible();
    await expectAccessible(page);

    await page.getByLabel('brass lamp').fill('1');
    await page.getByRole('button', { name: 'Höhle <b>' }).click();
    await expect(page.getByText('That part ends here')).toHaveCount(0);
    await expect(page.getByText('The walls glitter.')).toBeVisible();
    await page.getByRole('link', { name: 'Story map' }).click();
    await expect(page.getByRole('heading', { name: 'Story map' })).toBeVisible();
  } finally {
    dev.kill();
    await closed;
    rmSync(folder, { recursive: true });
  }
});
