import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';

const here = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const CLI = here('dist/cli.js');
const BOAT = 'books/The_Paper_Boat';

let folder;
const at = (name) => path.join(folder, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const run = (...args) =>
  spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', cwd: folder });
function write(name, content) {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), content);
}

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(tmpdir(), 'parlour-command-'));
  return () => fs.rmSync(folder, { recursive: true, force: true });
});

test('--help and --version answer, and a mistake exits with 2', () => {
  expect(run('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/init.*dev.*build.*--out/s),
  });
  expect(run('--version').stdout).toMatch(/^\d+\.\d+\.\d+/);
  expect(run('biuld')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no command "biuld"'),
  });
});

test('init starts a library that builds without a warning, and never overwrites', () => {
  expect(run('init').status).toBe(0);
  const built = run('build');
  expect([built.status, built.stdout]).toEqual([0, expect.not.stringContaining('warning')]);
  const page = read(`site/${BOAT}/index.html`);
  expect(page).toContain('The boat had been a shopping list');
  const needed = [...page.matchAll(/ (?:src|href)="([^"#]+)"/g)].map(([, href]) => href);
  expect(needed.length).toBeGreaterThan(2);
  expect(needed.filter((href) => !fs.existsSync(at(`site/${BOAT}/${href}`)))).toEqual([]);

  write('books/meta.json', 'mine');
  expect(run('init')).toMatchObject({ status: 1, stderr: expect.stringContaining('not empty') });
  expect(read('books/meta.json')).toBe('mine');
});

test('the sample library builds with no warning, and its enemies are listed', () => {
  const { status, stdout } = run(
    'build',
    here('sample/books'),
    '--out',
    'out',
    '--base',
    '/library/',
  );
  expect(status).toBe(0);
  expect(stdout).not.toContain('warning: ');
  expect(stdout.match(/enemy: .+: images\/\S+, in ".+"/g).length).toBeGreaterThanOrEqual(5);
  expect(read('out/404.html')).toContain('"/library/');
});

test('a broken book is named and fails the command, while the others build', () => {
  write('books/shelf/bad/Story.html', '');
  write('books/shelf/torn.zip', 'junk');
  write(
    'books/good/Story.html',
    '<h1>One</h1><p>[[game: memory quiz]]</p><p>[[game: magic-combat]]</p><p>[[game: memory-pairs]]</p>',
  );
  const { status, stdout, stderr } = run('build', 'books', '--out=out');
  expect(status).toBe(1);
  expect(stderr).toContain('error: shelf/bad/Story.html: It has no text');
  expect(stderr).toContain('error: shelf/torn.zip: It is damaged');
  expect(stdout).toContain('Built 1 of 3 books');
  expect(read('out/books/good/chapter-1.html').match(/data-embed/g)).toHaveLength(3);
});

test.each([
  [['build', 'nowhere'], 'does not exist'],
  [['build', 'books', '--out', 'books/site'], 'within each other'],
  [['build', 'books', '--base', '../x'], '--base takes'],
  [['dev', 'nowhere'], 'does not exist'],
  [['init', 'books/tale/a.html'], 'is a file'],
])('%j says why it cannot, with no stack', (args, message) => {
  write('books/tale/a.html', '<h1>One</h1>');
  const { status, stderr } = run(...args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('an author’s text sends the terminal no commands', () => {
  write('books/tale/a.html', `<h1>One</h1><p>${'Words. '.repeat(20)}<img src="a\x1b[2J.png">`);
  write('books/tale/meta.json', JSON.stringify({ title: '\x1b]0;x\x07\r\u009b2J\u202e' }));
  const { stdout, stderr } = run('build');
  expect(stdout).toContain('[2J.png');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

describe('dev', () => {
  const waitFor = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

  async function startDev() {
    fs.mkdirSync(at('temp'));
    const env = { ...process.env, TMPDIR: at('temp'), TEMP: at('temp') };
    const child = spawn(process.execPath, [CLI, 'dev', '--port', '0'], { cwd: folder, env });
    const closed = once(child, 'close');
    onTestFinished(async () => void (child.kill(), await closed));
    let log = '';
    [child.stdout, child.stderr].forEach((stream) => stream.on('data', (text) => (log += text)));
    const url = await waitFor(() => /Reading at (http:\/\/127\.0\.0\.1:\d+\/)/.exec(log)[1]);
    const get = (name, options) => fetch(url + name, { redirect: 'manual', ...options });
    return { url, get, log: () => log, text: async (name) => (await get(name)).text() };
  }

  test('serves pages, ranges and folders, but not its cache', async () => {
    run('init');
    const { get, text, url } = await startDev();
    expect(await text(`${BOAT}/?x`)).toContain('shopping list');
    const part = await get(`${BOAT}/song.mp3`, { headers: { Range: 'bytes=0-9' } });
    expect([part.status, (await part.arrayBuffer()).byteLength]).toEqual([206, 10]);
    expect((await get(`${BOAT}?a=1`)).headers.get('Location')).toBe(`/${BOAT}/?a=1`);
    const refused = ['.parlour-books/ledger.json.gz', '..%2findex.html', '%E0/index.html', 'gone/'];
    const statuses = await Promise.all(refused.map(async (name) => (await get(name)).status));
    expect(statuses).toEqual([404, 403, 400, 404]);
    expect(fs.readdirSync(folder).sort()).toEqual(['books', 'temp']);
    expect(run('dev', '--port', new URL(url).port).stderr).toContain('is in use');
  });

  test('waits for a first book, rebuilds, tells open pages, and outlasts a failed build', async () => {
    fs.mkdirSync(at('books'));
    const { get, text, log } = await startDev();
    expect((await get('')).status).toBe(503);
    const events = (await get('__parlour-books/events')).body.getReader();
    await events.read();

    write('books/tale #1/a.html', '<h1>One</h1><p>goose</p>');
    expect((await events.read()).done).toBe(false);
    await events.cancel();
    expect(await text('books/tale%20%231/')).toMatch(/goose.*reload\.js/s);

    write('books/tale #1/a.html', '');
    await waitFor(() => expect(log()).toContain('error: tale #1/a.html'));
    expect(await text('books/tale%20%231/')).toContain('goose');

    write('books/tale #1/a.html', '<h1>One</h1><p>moose</p>');
    await waitFor(async () => expect(await text('books/tale%20%231/')).toContain('moose'));
  });
});

test('init --github-pages writes a workflow, for a new library or one that is there', () => {
  expect(run('init', '--github-pages', 'new').status).toBe(0);
  expect(read('new/.github/workflows/pages.yml')).toMatch(/parlour-books@\d.* build books .*--url/);
  expect(fs.existsSync(at(`new/${BOAT}`))).toBe(true);
  write('books/Mine/a.html', '<p>Mine.</p>');
  expect(run('init', '--github-pages').status).toBe(0);
  expect(fs.readdirSync(at('books'))).toEqual(['Mine']);
  expect(run('init', '--github-pages').stderr).toContain('is there already');
});

test('build --zip packs the site without its cache, and never into the library', () => {
  write('books/Mine/a.html', '<p>Mine.</p>');
  expect(run('build', '--zip', 'books/site.zip')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('outside'),
  });
  expect(run('build', '--zip', 'up/site.zip').status).toBe(0);
  const zip = fs.readFileSync(at('up/site.zip'), 'latin1');
  expect(zip).toContain('books/Mine/read-intro.html');
  expect(zip).not.toContain('.parlour-books');
});
