import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../apps/reader/dist/cli.js', import.meta.url));
const USAGE = new URL('./usage.js', import.meta.url).href;

/** Runs Node as a whole command, from its start to its exit. */
export function measure(...args) {
  const began = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', USAGE, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) {
    throw new Error(output[2]);
  }
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return { s: seconds, 'CPU s': (userCPUTime + systemCPUTime) / 1e6, MB: maxRSS / 1000 };
}
