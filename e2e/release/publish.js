import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { runServer } from 'verdaccio';
import { ensureChromium } from '../../tooling/programs/chromium.js';
import { root } from '../../tooling/packages.js';
import { run } from './apps.js';

const WORKSPACE = [
  '.changeset',
  'apps',
  'packages',
  'LICENSE',
  'package.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
];

/** With no uplink it can neither fetch from nor pass anything to another registry. */
async function startRegistry(folder) {
  const server = await runServer({
    self_path: folder,
    storage: path.join(folder, 'storage'),
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    max_body_size: '100mb',
    web: { enable: false },
    log: { type: 'stdout', format: 'pretty', level: 'error' },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Versions a copy of the built workspace, and publishes it as the Release workflow would. */
export default async function publish() {
  ensureChromium();
  const folder = mkdtempSync(path.join(tmpdir(), 'parlour-rehearsal-'));
  const server = await startRegistry(folder);
  function clearUp() {
    server.close();
    server.closeAllConnections();
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    const copy = path.join(folder, 'workspace');
    for (const name of WORKSPACE) {
      const filter = (file) => path.basename(file) !== 'node_modules';
      cpSync(path.join(root, name), path.join(copy, name), { recursive: true, filter });
    }
    const address = `//127.0.0.1:${server.address().port}/`;
    const registry = `http:${address}`;
    // A scope's registry in someone's own settings would outrank --registry.
    const settings = [
      `registry=${registry}`,
      `@parlour:registry=${registry}`,
      `${address}:_authToken=rehearsal`,
    ];
    writeFileSync(path.join(copy, '.npmrc'), settings.join('\n'));
    await run(copy, 'changeset', 'version');
    await run(copy, 'node', path.join(root, 'tooling/commands/publish.js'), '--registry', registry);
    Object.assign(process.env, { REHEARSAL_FOLDER: folder, REHEARSAL_REGISTRY: registry });
  } catch (error) {
    clearUp();
    throw error;
  }
  return clearUp;
}
