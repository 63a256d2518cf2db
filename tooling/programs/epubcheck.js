import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';
import { canInstallFromDebian, installFromDebian } from './debian.js';

const DEBIANS = '/usr/share/java/epubcheck.jar';

/** @returns {string[] | undefined} the command. Debian's `epubcheck` is a bare jar, which few shells can start. */
function findEpubcheck() {
  const jar = process.env.EPUBCHECK_JAR ?? DEBIANS;
  if (existsSync(jar)) {
    // The check is short, so Java's optimising compiler costs more than it saves.
    return ['java', '-XX:TieredStopAtLevel=1', '-Xss4m', '-jar', jar];
  }
  const onPath = which.sync('epubcheck', { nothrow: true });
  return onPath ? [onPath] : undefined;
}

/** In CI the EPUBs are always checked, and the tests fail if they cannot be. */
export const checksEpubs = () => process.env.CI === 'true' || findEpubcheck() !== undefined;

export function ensureEpubcheck() {
  if (!findEpubcheck() && canInstallFromDebian()) {
    console.log("No epubcheck found. Installing Debian's with apt-get.");
    installFromDebian('epubcheck');
  }
  if (!checksEpubs()) {
    console.log('Skipping the EPUB checks: put epubcheck on PATH, or its jar in EPUBCHECK_JAR.');
  }
}

/**
 * @param {string} file
 * @returns {Promise<string>} its errors and warnings, which for a sound EPUB is nothing
 */
export function epubcheck(file) {
  const [command, ...args] = findEpubcheck() ?? ['epubcheck'];
  return new Promise((resolve) => {
    execFile(command, [...args, '--quiet', '--failonwarnings', file], (error, stdout, stderr) =>
      resolve(error ? stdout + stderr || error.message : ''),
    );
  });
}
