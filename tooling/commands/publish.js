// Publishes each built package of the workspace in this folder whose version the registry lacks.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { publishedFolders, readPackage } from '../packages.js';
import { run } from '../programs/run.js';

const { registry } = parseArgs({ options: { registry: { type: 'string' } } }).values;
const { GITHUB_ACTIONS, GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
const workspace = process.cwd();

/** npm accepts provenance only from the repository that a package names. */
function nameRepository(home) {
  for (const folder of publishedFolders(workspace)) {
    const directory = path.relative(workspace, folder).split(path.sep).join('/');
    const links = {
      repository: { type: 'git', url: `git+${home}.git`, directory },
      homepage: `${home}#readme`,
      bugs: `${home}/issues`,
    };
    const manifest = JSON.stringify({ ...readPackage(folder), ...links }, null, 2);
    writeFileSync(path.join(folder, 'package.json'), `${manifest}\n`);
  }
}

if (!registry && !GITHUB_ACTIONS) {
  console.error('Only the Release workflow publishes to npm. To try a release: npm run rehearse');
  process.exit(1);
}
if (GITHUB_REPOSITORY) {
  nameRepository(`${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`);
}
const publish = ['publish', '--recursive', '--access', 'public', '--no-git-checks'];
if (registry) {
  run('pnpm', [...publish, '--registry', registry]);
} else {
  run('pnpm', [...publish, '--provenance']);
  run('changeset', ['tag']);
}
