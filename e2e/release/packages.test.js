import { readFileSync } from 'node:fs';
import path from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { expect, test } from '@playwright/test';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { publishedFolders, readPackage } from '../../tooling/packages.js';
import { createApp, download } from './apps.js';

const NEEDED = /^(package\.json|README\.md|CHANGELOG\.md|LICENSE|(assets|dist|starter)\/.+)$/;
const NEEDLESS = /\.(test|stories)\.|\.(map|log|tsbuildinfo)$|(?<!\.d)\.tsx?$|fixtures\/|(^|\/)\./;

const names = publishedFolders().map((folder) => readPackage(folder).name);
let app, tarballs;

test.beforeAll(async () => {
  app = createApp();
  tarballs = await download(app, names);
});

for (const name of names) {
  test(`${name} passes publint and attw, and holds only what users need`, async () => {
    const { filename, files, version } = tarballs.find((tarball) => tarball.name === name);
    expect(version, 'a changeset gives it a version').not.toBe('0.0.0');
    const paths = files.map((file) => file.path);
    expect(paths).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
    expect(paths.filter((file) => !NEEDED.test(file) || NEEDLESS.test(file))).toEqual([]);

    const bytes = new Uint8Array(readFileSync(path.join(app, filename)));
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, strict: true });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
    expect(JSON.stringify(pkg)).not.toMatch(/workspace:|catalog:/);

    const { types, problems = [] } = await checkPackage(createPackageFromTarballData(bytes), {
      excludeEntrypoints: [/\.css$/],
    });
    // As attw's esm-only profile. A command exports nothing, so it has no types.
    const isOfEsm = ({ resolutionKind, resolutionOption }) =>
      !['node10', 'node16-cjs'].includes(resolutionKind ?? resolutionOption);
    expect(problems.filter(isOfEsm)).toEqual([]);
    expect(Boolean(types)).toBe(!pkg.bin);
  });
}
