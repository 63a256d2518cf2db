import { defineConfig } from 'vite';
import { fontLicences } from '../../tooling/font-licences.js';

/** What a book kept for offline reading needs of the reader. Other alphabets fall back to the device's fonts. */
const listAssets = {
  name: 'parlour-list-assets',
  enforce: 'post',
  generateBundle(_, bundle) {
    const isNeeded = (name) =>
      name.startsWith('assets/') && !/-(cyrillic|greek|vietnamese)/.test(name);
    const files = ['early.js', 'icon.svg', ...Object.keys(bundle).filter(isNeeded)];
    this.emitFile({ type: 'asset', fileName: 'assets.json', source: JSON.stringify(files) });
  },
};

/** Every browser that can run the reader takes WOFF2. */
const withoutWoff = {
  name: 'parlour-without-woff',
  enforce: 'pre',
  transform: (css, id) =>
    /@fontsource.*\.css$/.test(id)
      ? css.replace(/, url\([^)]+\.woff\) format\('woff'\)/g, '')
      : null,
};

/** A book without enemies, or whose Contents tab stays shut, never loads their styles. */
const stylesWithCode = {
  name: 'parlour-styles-with-code',
  transform(code, id) {
    const [, name] = /([\w-]+-react)\/dist\/(challenge|book-games)\.js$/.exec(id) ?? [];
    return name?.match(/^(magic-combat|book-games)-/) ? `${code}\nimport './styles.css';` : null;
  },
};

export default defineConfig({
  root: 'site',
  base: './',
  plugins: [withoutWoff, stylesWithCode, listAssets, fontLicences()],
  resolve: {
    // React DOM alone would be half of what a book may cost to open on a host that does not compress.
    alias: Object.entries({
      react: 'preact/compat',
      'react/jsx-runtime': 'preact/compat/jsx-runtime',
      'react-dom': 'preact/compat',
      'react-dom/client': 'preact/compat/client',
    }).map(([name, replacement]) => ({ find: new RegExp(`^${name}$`), replacement })),
    dedupe: ['preact'],
  },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    modulePreload: { polyfill: false },
    // The first to have light-dark(), which chapters use too.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    rolldownOptions: {
      checks: { moduleLevelDirective: false },
      input: { index: 'site/index.html', sw: 'site/sw.ts' },
      output: {
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
});
