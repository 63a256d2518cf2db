import { defineConfig } from '@playwright/test';
import { launchOptions } from './tooling/programs/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.test.js',
  // `npm run rehearse` and `npm run test:webkit` have those.
  testIgnore: ['e2e/release/**', 'e2e/webkit/**'],
  forbidOnly: true,
  workers: 2,
  // These only end a test that is stuck. Speed is measured by `pnpm bench`.
  timeout: 300_000,
  expect: { timeout: 25_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    actionTimeout: 40_000,
  },
});
