import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import spawn from 'cross-spawn';
import { root } from '../tooling/packages.js';

const RELEASE = 'c5e2351';

/** The last release, built from this repository's history once, to measure against. */
export function releasedFolder() {
  const folder = path.join(tmpdir(), `parlour-${RELEASE}`);
  const mark = path.join(folder, 'node_modules/.built');
  if (!existsSync(mark)) {
    console.log(`Building ${RELEASE} in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    execFileSync('git', ['clone', '--quiet', '--no-checkout', root, folder]);
    execFileSync('git', ['checkout', '--quiet', '--detach', RELEASE], { cwd: folder });
    for (const script of ['setup', 'build']) {
      const { status, stderr } = spawn.sync('npm', ['run', script], { cwd: folder });
      if (status !== 0) {
        throw new Error(`The release's ${script} failed.\n${stderr}`);
      }
    }
    writeFileSync(mark, '');
  }
  return folder;
}
