// npm leaves lockfiles out of what it fetches from git, so `from-git.js` needs a copy by another name.
import { copyFileSync, existsSync } from 'node:fs';

const isWorkingCopy = existsSync('node_modules/.pnpm');
if (!isWorkingCopy) {
  copyFileSync('pnpm-lock.yaml', 'tooling/lockfile.yaml');
}
