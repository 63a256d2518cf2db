import { ensureChromium } from '../programs/chromium.js';
import { ensureEpubcheck } from '../programs/epubcheck.js';
import { ensurePostgres } from '../programs/postgres.js';
import { run } from '../programs/run.js';

/** @type {Record<string, () => void>} */
const checks = {
  Format: () => run('prettier', ['--check', '.']),
  Lint: () => run('npm', ['run', '--silent', 'lint']),
  'Types, packages, arcade and Storybook': () =>
    run('node', ['tooling/commands/turbo.js', 'run', 'build', 'typecheck:built']),
  'Unused code': () => run('npm', ['run', '--silent', 'unused']),
  'Unit and server tests': () => {
    ensurePostgres();
    ensureEpubcheck();
    run('vitest', ['run']);
  },
  'Browser tests': () => {
    ensureChromium();
    run('playwright', ['test']);
  },
};

for (const [name, check] of Object.entries(checks)) {
  console.log(`\n== ${name}`);
  check();
}
console.log('\nEvery check passed.');
