import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tooling/packages.js';

export default defineConfig({
  resolve: { alias: sourceAliases() },
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    include: ['{packages,apps}/*/src/**/*.test.{ts,tsx}', 'tooling/*.test.js'],
    setupFiles: ['tooling/seed-properties.js'],
    // The default leaves a core idle, and the server tests mostly wait.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
