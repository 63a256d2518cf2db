import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config.js';

// Playwright only runs these tests. Its own WebKit is a download, which not every machine can make.
export default defineConfig(shared, {
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results/webkit',
  workers: 1,
});
