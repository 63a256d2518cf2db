import { cpSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../tooling/packages.js';
import { ARCADE, expect, test } from '../support/test.js';
import { createApp, install, LIBRARIES, run, serve } from './apps.js';
import { playEveryGame, watchConsole } from './tour.js';

const NEXT = 'node_modules/next/dist/bin/next';

test('a Next.js App Router app on React 19 plays every game and reads a book', async ({ page }) => {
  test.setTimeout(900_000);
  const app = createApp('e2e/next-site');
  for (const file of ['every-game.js', 'public/hostile.css']) {
    cpSync(path.join(root, 'e2e/site', file), path.join(app, 'app', path.basename(file)));
  }
  cpSync(path.join(ARCADE, 'library'), path.join(app, 'public/library'), { recursive: true });
  const screens = LIBRARIES.filter((name) => name.endsWith('-react'));
  await install(app, ...screens, 'next', 'react', 'react-dom');
  const { stdout, stderr } = await run(app, 'node', NEXT, 'build');
  expect(stdout + stderr).not.toMatch(/warning|error/i);

  const server = await serve(app, [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0']);
  try {
    const html = await (await page.request.get(server.url)).text();
    expect(html, 'the server renders the boards').toContain('role="gridcell"');
    const complaints = watchConsole(page);
    await playEveryGame(page, server.url);
    expect(complaints).toEqual([]);
    expect(server.said.stderr).toBe('');
  } finally {
    await server.stop();
  }
});
