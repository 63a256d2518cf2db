import { existsSync } from 'node:fs';
import path from 'node:path';
import { packageFolders, root, sourceAliases } from '../../../tooling/packages.js';

// The stories of books read the sample library, which `npm run build` makes.
const library = path.join(root, 'apps/arcade/dist/library');

/** The heading over each package that is not a game. */
const SHELVES = {
  'book-react': 'Books',
  'book-games-react': 'Books',
  'abacus-react': 'Parts',
  'rooms-react': 'Parts',
  react: 'Parts',
};

/** @type {import('@storybook/react-vite').StorybookConfig} */
export default {
  framework: '@storybook/react-vite',
  stories: [
    '../pages/*.mdx',
    ...packageFolders()
      .filter((folder) => folder.endsWith('react'))
      .map((folder) => ({
        directory: path.join(folder, 'src'),
        files: '**/*.stories.tsx',
        titlePrefix: SHELVES[path.basename(folder)] ?? 'Games',
      })),
    '../../../packages/elements/src/*.stories.tsx',
    '../../arcade/src/**/*.stories.tsx',
  ],
  // Most props are declared in another package, which only TypeScript itself can follow.
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: path.join(import.meta.dirname, 'tsconfig.json'),
      include: [path.join(root, 'packages/*/src/**/*.tsx')],
      shouldRemoveUndefinedFromOptional: true,
    },
  },
  staticDirs: existsSync(library) ? [{ from: library, to: '/library' }] : [],
  addons: ['@storybook/addon-a11y', '@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) => ({
    ...config,
    resolve: { ...config.resolve, alias: sourceAliases(), dedupe: ['react', 'react-dom'] },
    build: { ...config.build, chunkSizeWarningLimit: 2000 },
  }),
};
