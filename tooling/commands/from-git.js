#!/usr/bin/env node
// What `npx git+<url>` runs: it builds the source once, then is `parlour-server`.
// Nothing is installed yet, so this file imports only from Node.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const source = fileURLToPath(new URL('../..', import.meta.url));
const isInstalled = path.basename(path.dirname(source)) === 'node_modules';
// Build tools pass over files inside node_modules, so the workspace goes beside it.
const workspace = isInstalled ? path.resolve(source, '../../.parlour-build') : source;
// Installing another commit replaces the package, and this mark with it.
const builtMark = path.join(source, '.built');
const cli = path.join(workspace, 'apps/server/dist/cli.js');

function npmRun(script) {
  const isFromNpx = ([name]) =>
    /^npm_(package|lifecycle|config_(local_prefix|package|call))/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter((entry) => !isFromNpx(entry)));
  const options = { cwd: workspace, env, stdio: 'inherit', shell: true };
  if (spawnSync(`npm run --silent ${script}`, options).status !== 0) {
    console.error(`parlour: "npm run ${script}" failed in ${workspace}`);
    process.exit(1);
  }
}

if (!isInstalled || !existsSync(builtMark) || !existsSync(cli)) {
  console.log('Building Parlour from its source. This takes a few minutes, the first time only.');
  if (isInstalled) {
    rmSync(workspace, { recursive: true, force: true });
    mkdirSync(workspace);
    cpSync(source, workspace, { recursive: true });
    const lockfile = path.join(workspace, 'tooling/lockfile.yaml');
    if (!existsSync(lockfile)) {
      console.error(
        'parlour: npm left out the lockfile. Allow its scripts, or clone and npm start.',
      );
      process.exit(1);
    }
    renameSync(lockfile, path.join(workspace, 'pnpm-lock.yaml'));
  }
  npmRun('setup');
  npmRun('build');
  if (isInstalled) {
    writeFileSync(builtMark, '');
  }
}
await import(pathToFileURL(cli));
