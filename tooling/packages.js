import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string} folder */
export const readPackage = (folder) =>
  JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));

/** @param {string} parent */
const packagesIn = (parent) =>
  readdirSync(parent)
    .map((name) => path.join(parent, name))
    .filter((folder) => existsSync(path.join(folder, 'package.json')));

/** @returns {string[]} */
export const packageFolders = () => packagesIn(path.join(root, 'packages'));

/** @returns {string[]} the packages, and the apps that are commands */
export const publishedFolders = (workspace = root) =>
  ['packages', 'apps']
    .flatMap((kind) => packagesIn(path.join(workspace, kind)))
    .filter((folder) => !readPackage(folder).private);

/**
 * A package's `exports` is its only build configuration: `dist/x.js` is built from `src/x.ts`,
 * and `dist/x.css` from `src/x.css`.
 *
 * @param {string} folder
 * @returns {{ specifier: string, name: string, source: string }[]}
 */
export function entryPoints(folder) {
  const { name, exports } = readPackage(folder);
  return Object.entries(exports)
    .filter(([, target]) => target.startsWith('./dist/') && !target.endsWith('.json'))
    .map(([subpath, target]) => ({
      specifier: path.posix.join(name, subpath),
      name: path.parse(target).name,
      source: path.join(folder, target.replace('dist', 'src').replace(/\.js$/, '.ts')),
    }));
}

/**
 * Vite aliases from each package to its source, so that edits need no rebuild.
 *
 * @returns {{ find: RegExp, replacement: string }[]}
 */
export function sourceAliases() {
  return packageFolders()
    .flatMap(entryPoints)
    .map(({ specifier, source }) => ({ find: new RegExp(`^${specifier}$`), replacement: source }));
}
