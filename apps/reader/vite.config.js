import sharp from 'sharp';
import { defineConfig } from 'vite';
import { fontLicences } from '../../tooling/font-licences.js';
import { onPreact } from '../../tooling/preact.js';

/** Lists the reader's own files, which a book kept for offline reading needs too. */
const listAssets = {
  name: 'parlour-list-assets',
  enforce: 'post',
  generateBundle(_, bundle) {
    const assets = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
    const source = JSON.stringify(['early.js', 'icon.svg', ...assets]);
    this.emitFile({ type: 'asset', fileName: 'assets.json', source });
  },
};

/** The icon for a home screen, which rounds it off or cuts a circle from it, so it fills its square. */
const homeScreenIcons = {
  name: 'parlour-home-screen-icons',
  async generateBundle() {
    for (const size of [180, 192, 512]) {
      const margin = Math.round(size / 10);
      const background = '#121a33';
      const source = await sharp('site/public/icon.svg', { density: 600 })
        .resize(size - 2 * margin)
        .flatten({ background })
        .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
        .png({ palette: true })
        .toBuffer();
      this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source });
    }
  },
  transformIndexHtml: () => [
    { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-180.png' }, injectTo: 'head' },
  ],
};

/** Every browser that can run the reader takes WOFF2, so the fonts' older twins are left out. */
const withoutWoff = {
  name: 'parlour-without-woff',
  enforce: 'pre',
  transform: (css, id) =>
    id.endsWith('.css') ? css.replace(/, url\([^)]+\.woff\) format\('woff'\)/g, '') : null,
};

export default defineConfig({
  root: 'site',
  base: './',
  plugins: [withoutWoff, listAssets, homeScreenIcons, fontLicences()],
  // React DOM alone would be half of what a book may cost to open on a host that does not compress.
  resolve: onPreact,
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
