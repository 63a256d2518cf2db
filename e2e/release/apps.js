// Apps outside the checkout, which know Parlour only through the rehearsal's registry.
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import spawn from 'cross-spawn';
import { packageFolders, readPackage, root } from '../../tooling/packages.js';
import { OVERRIDES, pinned } from './versions.js';

export const LIBRARIES = packageFolders().map((folder) => readPackage(folder).name);
export const COMMANDS = ['parlour-books', 'parlour-server'];

function start(cwd, command, args, settings) {
  const isOurs = ([name]) =>
    /^(npm_(package|lifecycle|config_local_prefix)|FORCE_COLOR)/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter((entry) => !isOurs(entry)));
  const child = spawn(command, args, {
    cwd,
    env: { ...env, NEXT_TELEMETRY_DISABLED: '1', NO_COLOR: '1', ...settings },
    stdio: 'pipe',
  });
  const said = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (said.stdout += text));
  child.stderr.on('data', (text) => (said.stderr += text));
  const failure = () => new Error(`${command} ${args.join(' ')}\n${said.stdout}\n${said.stderr}`);
  return { child, said, failure, closed: once(child, 'close') };
}

/** Runs a command to its end, and throws what it said if it fails. */
export async function run(cwd, command, ...args) {
  const { said, failure, closed } = start(cwd, command, args);
  const [status] = await closed;
  if (status !== 0) {
    throw failure();
  }
  return said;
}

/** Runs a Node script until `stop(signal?)`. It is ready once it prints an address on loopback. */
export async function serve(cwd, args, settings) {
  const { child, said, failure, closed } = start(cwd, process.execPath, args, settings);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const printed = stripVTControlCharacters(said.stdout);
      const [found] = /http:\/\/(localhost|127\.0\.0\.1):\d+(?=\D)/.exec(printed) ?? [];
      return found && resolve(found);
    });
    void closed.then(() => reject(failure()));
  });
  async function stop(signal) {
    child.kill(signal);
    await closed;
  }
  return { url, said, stop };
}

/** An npm project that takes `@parlour/*` from the rehearsal, and the rest from where npm would. */
export function createApp(template) {
  const app = mkdtempSync(path.join(process.env.REHEARSAL_FOLDER, 'app-'));
  if (template) {
    cpSync(path.join(root, template), app, { recursive: true });
  }
  writeFiles(app, {
    'package.json': JSON.stringify({ private: true, type: 'module', overrides: OVERRIDES }),
    '.npmrc': `@parlour:registry=${process.env.REHEARSAL_REGISTRY}\nsave-exact=true`,
  });
  return app;
}

export function writeFiles(app, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(app, name)), { recursive: true });
    writeFileSync(path.join(app, name), text);
  }
}

/** Fetches published tarballs into the app, and gives npm's account of each. */
export async function download(app, names) {
  const registry = process.env.REHEARSAL_REGISTRY;
  const { stdout } = await run(app, 'npm', 'pack', '--json', '--registry', registry, ...names);
  return Object.values(JSON.parse(stdout));
}

export async function install(app, ...names) {
  // npm can route only a scope to another registry, so the commands are fetched from it first.
  const commands = names.filter((name) => COMMANDS.includes(name));
  const tarballs = commands.length > 0 ? await download(app, commands) : [];
  await run(
    app,
    'npm',
    ...['install', '--no-audit', '--no-fund', '--strict-peer-deps'],
    ...names.filter((name) => !commands.includes(name)).map(pinned),
    ...tarballs.map(({ filename }) => `./${filename}`),
  );
}
