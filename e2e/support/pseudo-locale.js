import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import spawn from 'cross-spawn';
import { readPackage, root } from '../../tooling/packages.js';

/** Greek, so that the browser's own dates and language names have no Latin letter either. */
export const LANGUAGE = 'el';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const GREEK = 'αβψδεφγηιξκλμνοπϙρστθωϝχυζ';

function inGreek(letter) {
  const small = GREEK[LATIN.indexOf(letter.toLowerCase())];
  return letter === letter.toLowerCase() ? small : small.toUpperCase();
}

/** English text in Greek letters, but for its placeholders. */
export const pseudo = (text) =>
  text.replace(/\{\{.*?\}\}|[a-z]/gi, (found) => (found.length > 1 ? found : inGreek(found)));

/** Copies the project, adds one catalogue beside each English one and nothing else, and builds. */
export function buildWithPseudoLocale(copy) {
  const filter = (file) => path.basename(file) !== '.turbo';
  for (const part of ['packages', 'apps/arcade', 'apps/reader', 'apps/server', 'tooling']) {
    cpSync(path.join(root, part), path.join(copy, part), {
      recursive: true,
      verbatimSymlinks: true,
      filter,
    });
  }
  for (const file of ['package.json', 'tsconfig.base.json', 'pnpm-workspace.yaml']) {
    cpSync(path.join(root, file), path.join(copy, file));
  }
  symlinkSync(path.join(root, 'node_modules'), path.join(copy, 'node_modules'));

  const packages = readdirSync(path.join(copy, 'packages')).map((name) => `packages/${name}`);
  const translated = packages.filter((name) => existsSync(path.join(copy, name, 'src/locales')));
  for (const name of [...translated, 'apps/arcade']) {
    const locales = path.join(copy, name, 'src/locales');
    const text = JSON.parse(readFileSync(path.join(locales, 'en.json'), 'utf8'), (_, value) =>
      typeof value === 'string' ? pseudo(value) : value,
    );
    writeFileSync(path.join(locales, `${LANGUAGE}.json`), JSON.stringify(text));
  }

  const PATH = [path.join(root, 'node_modules/.bin'), process.env.PATH].join(path.delimiter);
  for (const name of [...translated, 'apps/reader', 'apps/arcade', 'apps/server']) {
    const cwd = path.join(copy, name);
    const options = { cwd, shell: true, encoding: 'utf8', env: { ...process.env, PATH } };
    const { status, stderr } = spawn.sync(readPackage(cwd).scripts.build, options);
    if (status !== 0) {
      throw new Error(`${name} did not build: ${stderr}`);
    }
  }
}
