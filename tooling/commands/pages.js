import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { root } from '../packages.js';

// Every address in these is relative, so the site works under any base path.
const out = path.resolve(process.argv[2] ?? path.join(root, 'dist/pages'));
if (process.argv[2] === undefined) {
  rmSync(out, { recursive: true, force: true });
}
cpSync(path.join(root, 'apps/arcade/dist'), out, { recursive: true });
cpSync(path.join(root, 'apps/storybook/dist'), path.join(out, 'storybook'), { recursive: true });
console.log(`The arcade, library/, elements/ and storybook/ are in ${out}`);
