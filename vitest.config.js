import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tooling/packages.js';

export default defineConfig({
  resolve: { alias: sourceAliases() },
  test: {
    include: ['{packages,apps}/*/src/**/*.test.{ts,tsx}', 'tooling/*.test.js'],
    setupFiles: ['tooling/seed-properties.js'],
    testTimeout: 60_000,
  },
});
