import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { init } from './init.ts';
import { printable } from './printable.ts';

const TEMPLATE = new URL('../starter/github-pages.yml', import.meta.url);

/** Starts a library unless there is one, and writes the workflow that publishes it with this version. */
export function initWithWorkflow(folder: string, version: string): void {
  const workflow = path.join(folder, '.github', 'workflows', 'pages.yml');
  if (existsSync(workflow)) {
    throw new Error(`${workflow} is there already, so nothing was changed.`);
  }
  const books = path.join(folder, 'books');
  const isFolder = existsSync(books) && statSync(books).isDirectory();
  if (!isFolder || readdirSync(books).every((name) => name.startsWith('.'))) {
    init(folder);
    console.log();
  }
  mkdirSync(path.dirname(workflow), { recursive: true });
  writeFileSync(workflow, readFileSync(TEMPLATE, 'utf8').replace('@latest', `@${version}`));
  console.log(`Wrote ${printable(workflow)}.
Push this folder to GitHub, and under Settings > Pages set the source to GitHub Actions.`);
}
