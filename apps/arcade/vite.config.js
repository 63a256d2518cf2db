import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { fontLicences } from '../../tooling/font-licences.js';
import { sourceAliases } from '../../tooling/packages.js';
import { elements } from './build/elements.js';
import { CHUNK_GROUPS } from './build/route-files.js';
import { sampleLibrary } from './build/sample-library.js';
import { staticPages } from './build/static-pages.js';

// For rooms and the library in development, run `npm start` too and name its address here.
const roomServer = process.env.PARLOUR_SERVER;

/** A running session holds on to its rules and text, so only components and styles swap in place. */
const reloadForLogic = {
  name: 'parlour-reload-for-logic',
  handleHotUpdate({ file, modules, server }) {
    if (file.endsWith('.ts') && modules.length > 0) {
      server.ws.send({ type: 'full-reload' });
      return [];
    }
  },
};

export default defineConfig(({ command }) => ({
  base: './',
  // Development reads the packages' source. The build takes them as a site would.
  resolve: { alias: command === 'serve' ? sourceAliases() : [] },
  build: {
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
  server: {
    proxy: roomServer && { '^/(socket.io|rooms.json|library)': { target: roomServer, ws: true } },
  },
  plugins: [
    react(),
    reloadForLogic,
    fontLicences(),
    staticPages(),
    sampleLibrary(),
    elements(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: [
          'index.html',
          '{arcade,settings}/**/index.html',
          '*.webmanifest',
          '{assets,icons}/*',
        ],
        globIgnores: ['**/*-{latin-ext,vietnamese}-*'],
      },
    }),
  ],
}));
