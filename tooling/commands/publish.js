// Publishes each built package of the workspace in this folder whose version the registry lacks.
// With `--first <owner/repository>`, it publishes only packages that npm has never had.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import spawn from 'cross-spawn';
import { withAbsoluteLinks } from '../links.js';
import { publishedFolders, readPackage } from '../packages.js';
import { run } from '../programs/run.js';

const options = { registry: { type: 'string' }, first: { type: 'string' } };
const { registry, first } = parseArgs({ options }).values;
const { GITHUB_ACTIONS, GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_SHA } = process.env;
const workspace = process.cwd();

/** npm accepts provenance only from the repository that a package names. Its README links there too. */
function nameRepository(home, commit) {
  for (const folder of publishedFolders(workspace)) {
    const directory = path.relative(workspace, folder).split(path.sep).join('/');
    const links = {
      repository: { type: 'git', url: `git+${home}.git`, directory },
      homepage: `${home}#readme`,
      bugs: `${home}/issues`,
    };
    const manifest = JSON.stringify({ ...readPackage(folder), ...links }, null, 2);
    writeFileSync(path.join(folder, 'package.json'), `${manifest}\n`);
    const readme = path.join(folder, 'README.md');
    writeFileSync(
      readme,
      withAbsoluteLinks(readFileSync(readme, 'utf8'), { home, commit, directory }),
    );
  }
}

const toRegistry = registry ? ['--registry', registry] : [];
const publish = ['publish', '--recursive', '--access', 'public', '--no-git-checks', ...toRegistry];

const isNew = ({ name }) =>
  spawn.sync('npm', ['view', name, 'name', ...toRegistry]).stderr.includes('E404');

/** npm trusts a workflow only with a package that exists, so a person publishes each one first. */
function publishFirst(repository) {
  const newcomers = publishedFolders(workspace).map(readPackage).filter(isNew);
  if (newcomers.length === 0) {
    console.log('npm has every package already.');
    return;
  }
  if (newcomers.some(({ version }) => version === '0.0.0')) {
    console.error('A new package has no version yet. Check out the version pull request first.');
    process.exit(1);
  }
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  nameRepository(`https://github.com/${repository}`, commit);
  run('pnpm', [...publish, ...newcomers.flatMap(({ name }) => ['--filter', name])]);
  const trust = ['--repository', repository, '--file', 'release.yml', '--allow-publish', '--yes'];
  for (const { name } of newcomers) {
    run('npm', ['trust', 'github', name, ...trust, ...toRegistry]);
  }
}

if (first) {
  publishFirst(first);
} else if (GITHUB_ACTIONS || registry) {
  if (GITHUB_REPOSITORY) {
    nameRepository(`${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`, GITHUB_SHA);
  }
  run('pnpm', registry ? publish : [...publish, '--provenance']);
  if (!registry) {
    run('changeset', ['tag']);
  }
} else {
  console.error('Only the Release workflow publishes to npm. To try a release: npm run rehearse');
  process.exit(1);
}
