// WebKitGTK is Safari's engine on Linux. It is driven by plain WebDriver, and needs a display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import which from 'which';
import { canInstallFromDebian, installFromDebian } from './debian.js';
import { freePort } from './postgres.js';

const isInstalled = () =>
  ['WebKitWebDriver', 'Xvfb'].every((name) => which.sync(name, { nothrow: true }));

/** @returns {boolean} whether to run the tests. In CI they always run, and fail if they cannot. */
export function ensureWebKit() {
  if (!isInstalled() && canInstallFromDebian()) {
    console.log("No WebKit found. Installing Debian's with apt-get.");
    installFromDebian('webkit2gtk-driver', 'xvfb');
  }
  if (isInstalled() || process.env.CI === 'true') {
    return true;
  }
  console.log('Skipping the WebKit tests: they need webkit2gtk-driver and xvfb, on Linux.');
  return false;
}

async function start(command, args, env) {
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  await once(child, 'spawn');
  return child;
}

/** Opens a browser with empty storage, on a display of its own. */
export async function openWebKit() {
  const display = await start('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x1000x24']);
  const [number] = await once(display.stdout, 'data');
  const port = await freePort();
  const server = await start('WebKitWebDriver', [`--port=${port}`], {
    ...process.env,
    DISPLAY: `:${String(number).trim()}`,
    LC_ALL: 'C.UTF-8',
  });
  const stop = () => [server, display].forEach((child) => child.kill());
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const browser = new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' });
    const driver = await browser.build();
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
