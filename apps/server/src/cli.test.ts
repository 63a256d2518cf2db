import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createRoom } from '@parlour/rooms';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { networkUrl } from './addresses.ts';
import { CLI, startServer } from './fixtures/process.js';
import { readSettings } from './settings.ts';

const folder = mkdtempSync(path.join(tmpdir(), 'parlour-data-'));
const data = (name) => ['--data', path.join(folder, name)];
const run = (...args) =>
  spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', cwd: folder, env: {} });
let server;

beforeAll(async () => void (server = await startServer(data('main'))));
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
});

test('--help names the options', () => {
  expect(run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--port.*--host.*--data.*--database-url/s),
  });
});

test.each([
  [() => ['--prot', '1'], "Unknown option '--prot'"],
  [() => ['--port', '99999'], 'The port must be'],
  [() => ['--database-url', 'mysql://user:secret@db'], 'must begin with postgres://'],
  [() => ['--limit', 'rooms=5'], 'The limit rooms=5 is not one of'],
  [() => ['--allow-origin', 'example.org'], 'is not an origin'],
  [() => ['--trust-proxy', 'anyone'], 'invalid IP address: anyone'],
  [() => ['--port', server.port], 'the port is in use'],
  [() => data('main'), 'Another server holds'],
])('a bad start %# says why, with no stack', (args, message) => {
  const { status, stderr } = run(...args());
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/secret|\n\s+at /);
});

test('it binds to loopback unless told, and an option beats a variable', async () => {
  expect(readSettings([], {})).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    databaseUrl: undefined,
  });
  const env = {
    PORT: '1',
    DATABASE_URL: 'postgres://db',
    PARLOUR_LIMIT: 'roomsPerHour=5, membersPerRoom=6',
  };
  expect(readSettings(['--port', '2'], env)).toMatchObject({
    port: 2,
    databaseUrl: 'postgres://db',
    limits: { roomsPerHour: 5, membersPerRoom: 6 },
  });
  await vi.waitFor(() => expect(server.log.at(-1).msg).toContain('--host 0.0.0.0'));
});

test('the address for phones is that of a real network', () => {
  const card = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const interfaces = () => ({
    lo: card('127.0.0.1', true),
    docker0: card('172.17.0.1'),
    en0: card('192.168.1.20'),
  });
  expect(
    ['0.0.0.0', '::', '10.0.0.5', '127.0.0.1'].map((address) =>
      networkUrl({ address, port: 80 }, interfaces),
    ),
  ).toEqual(['http://192.168.1.20:80', 'http://192.168.1.20:80', 'http://10.0.0.5:80', null]);
});

test('pages are checked each time, and scripts are compressed and cached for good', async () => {
  for (const route of [
    '/',
    '/arcade/minesweeper',
    '/games/matching',
    '/room',
    '/room/ABC234',
    '/sw.js',
  ]) {
    const { status, headers } = await fetch(server.url + route);
    expect([status, headers.get('cache-control')], route).toEqual([
      200,
      expect.stringMatching(/^no-/),
    ]);
    // One hash for the arcade's inline script, and one for the hub's.
    expect(headers.get('content-security-policy')).toMatch(
      /script-src 'self'( 'sha256-[^']+'){2};/,
    );
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  }
  const [script] = /assets\/index[\w-]+\.js/.exec(await (await fetch(server.url)).text());
  const { headers } = await fetch(`${server.url}/${script}`, {
    headers: { 'accept-encoding': 'gzip', range: 'bytes=9-1' },
  });
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'gzip',
    expect.stringContaining('immutable'),
  ]);
  expect((await fetch(server.url, { method: 'POST' })).status).toBe(405);
});

test('other sites may load the tags, and nothing else', async () => {
  const script = await fetch(`${server.url}/elements/parlour.js`);
  expect(script.headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect(script.headers.get('Cache-Control')).toBe('no-cache');
  const [chunk] = /assets\/[\w-]+\.js/.exec(await script.text());
  const { headers } = await fetch(`${server.url}/elements/${chunk}`);
  expect(headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect(headers.get('Cache-Control')).toContain('immutable');
  const library = await fetch(`${server.url}/library/`);
  expect(library.headers.has('Access-Control-Allow-Origin')).toBe(false);
});

test('a listed site may show the books', async () => {
  const sharing = await startServer([...data('sharing'), '--allow-origin', 'https://school.test']);
  const ask = async (Origin) =>
    (await fetch(`${sharing.url}/library/`, { headers: { Origin } })).headers;
  const listed = await ask('https://school.test');
  const other = await ask('https://other.test');
  await sharing.stop();
  expect(listed.get('Access-Control-Allow-Origin')).toBe('https://school.test');
  expect(other.has('Access-Control-Allow-Origin')).toBe(false);
  expect(other.get('Vary')).toContain('Origin');
});

test('the library opens with or without a closing slash, whatever letters its folders have', async () => {
  const shelf = await fetch(`${server.url}/library?path=Fireside_Tales`);
  expect(shelf.url).toBe(`${server.url}/library/?path=Fireside_Tales`);
  const folder = encodeURI(`${server.url}/library/books/Fireside_Tales/Fundsache_Wölkchen`);
  const book = await fetch(folder);
  expect(book.url).toBe(`${folder}/`);
  expect(await book.text()).toContain('<title>Fundsache Wölkchen</title>');
});

test('a song is served in ranges', async () => {
  const song = `${server.url}/library/books/Fireside_Tales/The_Lighthouse_in_the_Turnips/song.mp3`;
  const ask = async (range) => {
    const response = await fetch(song, { headers: { range } });
    return [response.status, (await response.arrayBuffer()).byteLength];
  };
  const [status, size] = await ask('none');
  expect(status).toBe(200);
  expect(await ask('bytes=0-0')).toEqual([206, 1]);
  expect(await ask('bytes=0-1')).toEqual([206, 2]);
  expect(await ask('bytes=100-')).toEqual([206, size - 100]);
  expect(await ask(`bytes=1-${size * 2}`)).toEqual([206, size - 1]);
  expect((await ask(`bytes=${size}-`))[0]).toBe(416);
  expect((await ask('bytes=9-1'))[0]).toBe(416);
  expect(await ask('bytes=-5')).toEqual([206, 5]);
});

test.each([
  '/../cli.js',
  '/%2e%2e/cli.js',
  '/assets/..%2f..%2fcli.js',
  '/..\\cli.js',
  '/%00',
  '/%',
  '/__proto__',
  '/constructor',
])('%s fetches nothing from outside the site', async (target) => {
  const response = await new Promise((done) =>
    get({ host: '127.0.0.1', port: server.port, path: target }, done),
  );
  response.resume();
  expect(response.statusCode).toBe(404);
});

test.skipIf(process.platform === 'win32')(
  'a clean shutdown exits with 0, and clients wait for its return',
  async () => {
    const own = await startServer(data('own'));
    const room = await createRoom({ url: own.url, name: 'Ada' });
    expect(await (await fetch(`${own.url}/health`)).json()).toEqual({
      ok: true,
      rooms: 1,
      connections: 1,
    });
    expect(await own.stop('SIGTERM')).toBe(0);
    await vi.waitFor(() => expect(room.getSnapshot().connection).toBe('reconnecting'));
    room.close();
    expect(own.log.at(-1)).toMatchObject({ level: 30, msg: 'Stopped' });
    expect(JSON.stringify(own.log)).not.toContain(room.token);
  },
);
