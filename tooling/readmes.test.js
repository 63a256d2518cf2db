import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer } from '../apps/server/src/fixtures/process.js';
import { codeBlocks } from '../e2e/release/markdown.js';
import { relativeLinks, withAbsoluteLinks } from './links.js';
import { publishedFolders, readPackage, root } from './packages.js';
import { openProgram } from './typescript.js';

const PICTURES = path.join(root, 'docs/pictures');
const read = (file) => readFileSync(file, 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

const pages = publishedFolders().map((folder) => {
  const { name, bin } = readPackage(folder);
  const file = path.join(folder, 'README.md');
  const blocks = codeBlocks(file);
  const examples = blocks.filter(({ language }) => /^tsx?$/.test(language));
  const commands = blocks.flatMap(({ language, code }) =>
    language === 'sh' ? code.split('\n') : [],
  );
  const hasScreen = Boolean(bin) || /(react|elements)$/.test(name);
  return { name, bin, folder, text: read(file), examples, commands, hasScreen };
});

/** The ids that GitHub gives a page's headings. */
const anchorsOf = (file) =>
  found(read(file).replace(/^```[^]*?^```/gm, ''), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

let app, server;
const node = async (...args) =>
  (await promisify(execFile)(process.execPath, args, { cwd: app, timeout: 60_000 })).stdout;

// An app that has the built packages and a book, beside a running server.
beforeAll(async () => {
  app = mkdtempSync(path.join(tmpdir(), 'parlour-readmes-'));
  mkdirSync(path.join(app, 'node_modules/@parlour'), { recursive: true });
  const tools = ['@types', 'vite'].map((name) => ({
    name,
    folder: path.join(root, 'node_modules', name),
  }));
  for (const { name, folder } of [...pages, ...tools]) {
    symlinkSync(folder, path.join(app, 'node_modules', name), 'junction');
  }
  writeFileSync(path.join(app, 'package.json'), '{ "type": "module" }');
  cpSync(path.join(root, 'apps/reader/starter/books'), path.join(app, 'books'), {
    recursive: true,
  });
  server = await startServer(['--data', path.join(app, 'rooms')]);
});

afterAll(async () => {
  await server?.stop();
  rmSync(app, { recursive: true, force: true });
});

describe.each(pages)('the README of $name', (page) => {
  const { name, bin, folder, text, examples, commands, hasScreen } = page;

  test('installs the package and all that its example imports', () => {
    const installed = commands.find((line) => line.startsWith('npm install '))?.split(' ') ?? [];
    const imported = examples.flatMap(({ code }) => found(code, /'(@parlour\/[\w-]+)/g));
    const called = commands.flatMap((line) => found(line, /^npx (\S+)/g));
    expect([...imported, ...called]).toContain(name);
    expect(installed).toEqual(expect.arrayContaining([...imported, ...called]));
  });

  test('has links that resolve, and a picture if there is a screen', () => {
    const links = relativeLinks(text);
    expect(links.some(({ isPicture }) => !isPicture)).toBe(true);
    expect(links.some(({ isPicture }) => isPicture)).toBe(hasScreen);
    for (const { target } of links) {
      const [relative, anchor] = target.split('#');
      const file = path.join(folder, relative || 'README.md');
      expect(existsSync(file), target).toBe(true);
      if (anchor) {
        expect(anchorsOf(file), target).toContain(anchor);
      }
    }
  });

  if (bin) {
    test('names only commands and options that --help has', async () => {
      const help = await node(path.join(folder, bin[name]), '--help');
      const verbs = found(text, /^npx (\S+ \w+)/gm);
      const options = found(text.replace(/^npm .*/gm, ''), /(--\w[\w-]+)/g);
      expect(found(help, /(--\w[\w-]+)/g)).toEqual(expect.arrayContaining(options));
      expect(verbs.filter((verb) => !help.includes(verb))).toEqual([]);
    });
  }

  if (!hasScreen) {
    test('has an example that prints what its comments say', async () => {
      const [{ code }] = examples;
      const promised = found(code, /console\.log\(.*\); \/\/ (.+)/g);
      // Port 3000 may be somebody's own, and a server would never end by itself.
      const script = code
        .replaceAll('http://localhost:3000', new URL(server.url).origin)
        .replace(/\.listen\(3000, (.+)\)/, '.listen(0, $1, () => setImmediate(process.exit))');
      const file = path.join(app, `${path.basename(folder)}.js`);
      writeFileSync(file, ts.transpile(script, { target: 'esnext', module: 'esnext' }));
      const printed = (await node(file)).replace(/\p{Cc}\[\d+m/gu, '').split('\n');
      expect(promised).not.toEqual([]);
      expect(printed.slice(0, promised.length)).toEqual(promised);
    });
  }
});

test('every example type-checks against the built packages', () => {
  for (const { folder, examples } of pages) {
    examples.forEach(({ language, code }, at) =>
      writeFileSync(path.join(app, `${path.basename(folder)}-${at}.${language}`), code),
    );
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    jsx: 'react-jsx',
    types: ['node', 'vite/client'],
  };
  writeFileSync(path.join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const program = openProgram(app);
  expect(program.getRootFileNames()).toHaveLength(pages.flatMap(({ examples }) => examples).length);
  const faults = ts.getPreEmitDiagnostics(program);
  expect(ts.formatDiagnostics(faults, ts.createCompilerHost({}))).toBe('');
});

test('every picture is small, and is shown by a README', () => {
  for (const picture of readdirSync(PICTURES)) {
    expect(statSync(path.join(PICTURES, picture)).size, picture).toBeLessThanOrEqual(50_000);
    expect(
      pages.some(({ text }) => text.includes(`/pictures/${picture})`)),
      picture,
    ).toBe(true);
  }
});

describe('a README as it is published', () => {
  const home = 'https://example.org/owner/repository';
  const publish = (text) =>
    withAbsoluteLinks(text, { home, commit: 'abc', directory: 'packages/a' });

  test.each([
    ['[Props](../../docs/a.md#props)', `[Props](${home}/blob/abc/docs/a.md#props)`],
    ['[`b`](../b/README.md)', `[\`b\`](${home}/blob/abc/packages/b/README.md)`],
    ['![A\ngame](../../docs/a.webp)', `![A\ngame](${home}/raw/abc/docs/a.webp)`],
  ])('makes %j absolute', (text, published) => expect(publish(text)).toBe(published));

  test.each(['[Up](#top)', '[Out](https://example.org/a)', '`a[0](b)`', '```js\na[0](b);\n```'])(
    'leaves %j alone',
    (text) => expect(publish(text)).toBe(text),
  );

  test.each(pages)('has no relative link left in $name', ({ text }) =>
    expect(publish(text)).not.toMatch(/\]\((?!https:|#)|^\[.+\]: |<(a|img) /m),
  );
});
