import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';
import { canInstallFromDebian, installFromDebian } from './debian.js';
import { run } from './run.js';

/** @returns {string | undefined} the path of an installed Chromium or Chrome */
function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (!existsSync(chosen)) {
      throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
    }
    return chosen;
  }
  return [
    // The shell comes first, since the whole browser draws a toolbar for every test.
    ...['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map((name) =>
      which.sync(name, { nothrow: true }),
    ),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    path.join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
    chromium.executablePath(),
  ].find((candidate) => candidate && existsSync(candidate));
}

/** @returns {import('@playwright/test').LaunchOptions} */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update'],
});

export function ensureChromium() {
  if (!findChromium()) {
    if (canInstallFromDebian()) {
      console.log("No Chromium found. Installing Debian's with apt-get.");
      installFromDebian('chromium-headless-shell');
    } else {
      console.log("No Chromium found. Installing Playwright's.");
      run('playwright', ['install', 'chromium']);
    }
  }
  console.log(`Using Chromium at ${findChromium()}`);
}
