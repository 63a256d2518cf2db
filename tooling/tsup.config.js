import { copyFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'tsup';
import { listCatalogues, publishCatalogues } from './catalogues.js';
import { entryPoints, readPackage } from './packages.js';

const folder = process.cwd();
const { peerDependencies = {}, notices = [] } = readPackage(folder);

/** @param {string} extension */
const entries = (extension) =>
  Object.fromEntries(
    entryPoints(folder)
      .filter(({ source }) => source.endsWith(extension))
      .map(({ name, source }) => [name, source]),
  );

// Tests, stories and ambient types have a second dot in their names.
const modules = readdirSync('src', { recursive: true })
  .filter((file) => /^[^.]+\.tsx?$/.test(file) && !file.split(path.sep).includes('fixtures'))
  .map((file) => [file.replace(/\.tsx?$/, ''), path.join('src', file)]);

/** Keeps one file for each module, so that a site's bundler can load each when it is needed. */
const keepModules = {
  name: 'keep-modules',
  setup(build) {
    build.onResolve({ filter: /^\.\.?\/.*\.tsx?$/ }, ({ path: specifier, kind }) =>
      kind === 'entry-point' ? null : { path: specifier.replace(/tsx?$/, 'js'), external: true },
    );
  },
};

/** The entry points are the boundary, and all that they import is then client code too. */
const useClient = {
  name: 'use-client',
  renderChunk: (code, chunk) =>
    Object.keys(entries('.ts')).some(
      (name) => path.resolve(chunk.path) === path.resolve(`dist/${name}.js`),
    )
      ? { code: `"use client";\n${code}` }
      : null,
};

export default defineConfig({
  entry: { ...Object.fromEntries(modules), ...entries('.css') },
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  external: [/^node:/],
  removeNodeProtocol: false,
  splitting: false,
  // `tooling/commands/declarations.js` writes those, at the same time.
  clean: ['!*.d.ts'],
  plugins: 'react' in peerDependencies ? [useClient] : [],
  loader: { '.woff2': 'file' },
  esbuildPlugins: [keepModules, listCatalogues],
  // A game's stylesheet carries the shared styles, so a site imports one file.
  noExternal: [/\.css$/],
  async onSuccess() {
    publishCatalogues();
    // A bundled font travels with its licence. pnpm would take one named LICENSE for ours, and add none.
    for (const notice of notices) {
      const font = path.basename(path.dirname(notice)).toUpperCase();
      copyFileSync(path.join('node_modules', notice), `dist/${font}-LICENSE.txt`);
    }
  },
});
