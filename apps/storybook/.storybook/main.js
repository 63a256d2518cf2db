import { existsSync } from 'node:fs';
import path from 'node:path';
import { root, sourceAliases } from '../../../tooling/packages.js';

// The stories of books read the sample library, which `npm run build` makes.
const library = path.join(root, 'apps/arcade/dist/library');

/** @type {import('@storybook/react-vite').StorybookConfig} */
export default {
  framework: '@storybook/react-vite',
  stories: ['../../../packages/*/src/*.stories.tsx', '../../arcade/src/*.stories.tsx'],
  staticDirs: existsSync(library) ? [{ from: library, to: '/library' }] : [],
  addons: ['@storybook/addon-a11y', '@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) => ({
    ...config,
    resolve: { ...config.resolve, alias: sourceAliases(), dedupe: ['react', 'react-dom'] },
    build: { ...config.build, chunkSizeWarningLimit: 2000 },
  }),
};
