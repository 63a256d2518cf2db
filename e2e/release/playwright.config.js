import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config.js';

export default defineConfig(shared, {
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results/release',
  globalSetup: './publish.js',
});
