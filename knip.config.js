import path from 'node:path';
import { entryPoints, packageFolders, root } from './tooling/packages.js';

const relative = (from, to) => path.relative(from, to).split(path.sep).join('/');

/** Fonts, which stylesheets name by their path. */
const FONTS = {
  'minesweeper-react': ['dseg'],
  'rithmomachia-react': ['@fontsource-variable/alegreya'],
};

// A package's exports name its built files, and knip reads the source.
const packages = packageFolders().map((folder) => [
  relative(root, folder),
  {
    entry: entryPoints(folder).map(({ source }) => relative(folder, source)),
    ignoreDependencies: FONTS[path.basename(folder)],
  },
]);

/** @type {import('knip').KnipConfig} */
export default {
  workspaces: {
    ...Object.fromEntries(packages),
    // The build puts the worker's class into the games' code.
    'packages/elements': { entry: ['src/worker.ts'] },
    '.': {
      // These are run by name.
      entry: [
        'e2e/webkit/playwright.config.js',
        'bench/*.js',
        'bench/{library/{flatten,usage},rooms/{server,game,cut-off-join,page-loads}}.js',
      ],
      // These are sites of their own, which the tests give their dependencies.
      ignore: ['e2e/{site,next-site,branded-site,fixtures}/**'],
      // Both are found by `require.resolve`.
      ignoreDependencies: ['axe-core', 'turbo'],
    },
    // The build imports this by path.
    'apps/arcade': { entry: ['src/prerender.tsx'] },
    'apps/reader': {
      // A manuscript names its scenes.
      entry: ['site/sw.ts', 'sample/sources/{make,*/scenes}.js'],
      ignoreBinaries: ['lame'],
    },
    // These carry the built arcade, so they depend on it to be built after it.
    'apps/server': { ignoreDependencies: ['@parlour/arcade'] },
    'apps/storybook': { ignoreDependencies: ['@parlour/arcade'] },
  },
};
