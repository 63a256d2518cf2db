import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tooling/packages.js';

const project = (test) => ({ extends: true, test });

export default defineConfig({
  resolve: { alias: sourceAliases() },
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    setupFiles: ['tooling/testing/seed-properties.js'],
    // The default leaves a core idle, and the server tests mostly wait.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      project({
        name: 'node',
        include: ['{packages,apps}/*/src/**/*.test.ts', 'tooling/**/*.test.js'],
      }),
      project({
        name: 'components',
        include: ['{packages,apps}/*/src/**/*.test.tsx'],
        environment: 'jsdom',
        setupFiles: ['tooling/testing/simulated-dom.js'],
      }),
    ],
  },
});
