import { rmSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'vite';
import { fontLicences } from '../../tooling/font-licences.js';
import { onPreact } from '../../tooling/preact.js';
import { describeTags } from './manifest.js';

const here = (file) => path.join(import.meta.dirname, file);

const manifest = {
  name: 'parlour-manifest',
  generateBundle() {
    const source = JSON.stringify(describeTags(here('src/types.ts')), null, 2);
    this.emitFile({ type: 'asset', fileName: 'custom-elements.json', source });
  },
};

/** Only `assets` is emptied, since the declarations are written beside it at the same time. */
const emptyAssets = {
  name: 'parlour-empty-assets',
  buildStart: () => rmSync(here('dist/assets'), { recursive: true, force: true }),
};

export default defineConfig({
  base: './',
  plugins: [emptyAssets, manifest, fontLicences()],
  resolve: onPreact,
  worker: { format: 'es' },
  build: {
    emptyOutDir: false,
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    // A site's own bundler renames the files, and would leave a list of them to preload behind.
    modulePreload: false,
    // The first to have light-dark(), which a site's own colours may use too.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      input: 'src/parlour.ts',
      output: { entryFileNames: 'parlour.js' },
      transform: { inject: { Worker: [here('src/worker.ts'), 'CrossOriginWorker'] } },
    },
  },
});
