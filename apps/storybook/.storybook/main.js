import { sourceAliases } from '../../../tooling/packages.js';

/** @type {import('@storybook/react-vite').StorybookConfig} */
export default {
  framework: '@storybook/react-vite',
  stories: ['../../../packages/*/src/*.stories.tsx', '../../arcade/src/*.stories.tsx'],
  addons: ['@storybook/addon-a11y', '@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) => ({
    ...config,
    resolve: { ...config.resolve, alias: sourceAliases(), dedupe: ['react', 'react-dom'] },
    build: { ...config.build, chunkSizeWarningLimit: 2000 },
  }),
};
