import { existsSync } from 'node:fs';
import { run } from './run.js';

/** Ubuntu descends from Debian, but its packages differ: its Chromium is a snap. */
export const canInstallFromDebian = () =>
  existsSync('/etc/dpkg/origins/debian') &&
  !existsSync('/etc/dpkg/origins/ubuntu') &&
  process.getuid?.() === 0;

/** @param {string[]} names */
export function installFromDebian(...names) {
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', ...names], { DEBIAN_FRONTEND: 'noninteractive' });
}
