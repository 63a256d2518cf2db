import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import which from 'which';
import { canInstallFromDebian, installFromDebian } from './debian.js';

const DEBIANS = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** @returns {string | undefined} the folder that holds `initdb` and `postgres` */
function findPostgres() {
  const onPath = which.sync('initdb', { nothrow: true });
  const versions = existsSync(DEBIANS) ? readdirSync(DEBIANS).sort((a, b) => b - a) : [];
  const candidates = process.env.POSTGRES_BIN
    ? [process.env.POSTGRES_BIN]
    : [
        onPath && path.dirname(realpathSync(onPath)),
        ...versions.map((version) => path.join(DEBIANS, version, 'bin')),
      ];
  return candidates.find(
    (folder) => folder && which.sync('initdb', { path: folder, nothrow: true }),
  );
}

/** In CI the PostgreSQL tests always run, and fail if there is none. */
export const testsPostgres = () => process.env.CI === 'true' || findPostgres() !== undefined;

export function ensurePostgres() {
  if (!findPostgres() && canInstallFromDebian()) {
    console.log("No PostgreSQL found. Installing Debian's with apt-get.");
    installFromDebian('postgresql');
  }
  if (!testsPostgres()) {
    console.log(
      'Skipping the PostgreSQL tests: install PostgreSQL, and put initdb on PATH or its folder in POSTGRES_BIN.',
    );
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Starts a temporary database on loopback. */
export async function startPostgres() {
  const bin = findPostgres();
  if (!bin) {
    throw new Error('No PostgreSQL found. Put initdb on PATH, or its folder in POSTGRES_BIN.');
  }
  const data = mkdtempSync(path.join(tmpdir(), 'parlour-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) {
    chownSync(data, NOBODY, NOBODY);
  }
  const options = { ...user, cwd: data, stdio: 'pipe', env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(
    path.join(bin, 'initdb'),
    ['-D', data, '-U', 'parlour', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const port = await freePort();
  let server;

  async function start() {
    server = spawn(
      path.join(bin, 'postgres'),
      ['-D', data, '-p', port, '-h', '127.0.0.1', '-k', ''],
      options,
    );
    let log = '';
    await new Promise((ready, failed) => {
      server.stderr.on(
        'data',
        (text) => (log = (log + text).slice(-2000)).includes('ready to accept') && ready(),
      );
      server.on('exit', () => failed(new Error(`PostgreSQL stopped:\n${log}`)));
    });
  }

  /** Stops with no checkpoint, so that the next start must recover as after a crash. */
  async function crash() {
    if (server.exitCode === null && server.signalCode === null) {
      server.kill('SIGQUIT');
      await once(server, 'exit');
    }
  }

  await start();
  return {
    url: `postgres://parlour@127.0.0.1:${port}/postgres`,
    start,
    crash,
    async remove() {
      await crash();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
